"""Exports the encoder or the screen as int8 ONNX, with reference outputs for the parity test."""

import json
import sys
from pathlib import Path

import onnx
import onnxruntime
import torch
from encoder import Encoder, coarse
from fitting import WORK, answered, read
from heads import chances
from onnxruntime.quantization import quantize_dynamic
from screen import Screen
from torch import Tensor, nn
from transformers import BertTokenizer
from vocabulary import FILE

REFERENCE = Path("test/lifetime/fixtures/reference.json")
USUAL_PEAK = 5.0  # a few channels reach 30, and would set the int8 scale for all


class Scale(nn.Module):
    def __init__(self, factors: Tensor) -> None:
        super().__init__()
        self.factors = factors

    def forward(self, states: Tensor) -> Tensor:
        return states * self.factors


def smooth(encoder: Encoder) -> None:
    """Moves outliers from the feed-forward inputs into the weights, where they cost less precision."""
    blocks = [layer.intermediate for layer in encoder.layers]
    peaks: dict[nn.Module, Tensor] = {
        block.dense: torch.full((block.dense.weight.shape[1],), USUAL_PEAK) for block in blocks
    }

    def record(dense: nn.Module, inputs: tuple[Tensor]) -> None:
        peaks[dense] = peaks[dense].maximum(inputs[0].abs().amax((0, 1)).float())

    hooks = [block.dense.register_forward_pre_hook(record) for block in blocks]
    answered(encoder, read("train")[:500])
    for block, hook in zip(blocks, hooks, strict=True):
        hook.remove()
        scale = peaks[block.dense] / USUAL_PEAK
        block.dense.weight.data *= scale
        block.dense = nn.Sequential(Scale(1 / scale), block.dense)


def coarsen(encoder: Encoder) -> None:
    """Keeps six bits of each weight. They are still stored in eight, but a zip drops the rest."""
    for layer in encoder.layers.modules():
        if isinstance(layer, nn.Linear):
            step = layer.weight.data.abs().amax(1, keepdim=True) / 31
            layer.weight.data = (layer.weight.data / step).round() * step


def export(model: nn.Module, name: str) -> None:
    example = torch.ones(1, 12, dtype=torch.int32)
    full = WORK / f"{name}.onnx"
    torch.onnx.export(
        model,
        (example,),
        full,
        input_names=["ids"],
        output_names=["sentence", "pieces"],
        dynamic_axes={"ids": {1: "tokens"}, "pieces": {1: "tokens"}},
        opset_version=20,
        dynamo=False,
    )
    quantised, fused = WORK / f"{name}-int8.onnx", WORK / f"{name}-fused.onnx"
    # In WASM an LSTM is faster in floats. Seven bits can't overflow the native runtime, which teaches the screen.
    quantize_dynamic(full, quantised, per_channel=True, reduce_range=True, op_types_to_quantize=["MatMul", "Gather"])
    # Fusing operators here spares the product 0.4 s at each start.
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_EXTENDED
    options.optimized_model_filepath = str(fused)
    onnxruntime.InferenceSession(quantised, options)
    # Weights in a file of their own are copied into WASM memory once, not twice. ONNX appends to an old file.
    weights = Path(f"models/{name}.weights")
    weights.unlink(missing_ok=True)
    onnx.save(onnx.load(fused), f"models/{name}.onnx", save_as_external_data=True, location=weights.name)
    weights.chmod(0o644)


def write_reference(model: nn.Module, name: str) -> None:
    """Records what Hugging Face's tokeniser and the unquantised model make of the fixture's sentences."""
    tokeniser = BertTokenizer(vocab={piece: index for index, piece in enumerate(FILE.read_text("utf-8").split("\n"))})
    rows = json.loads(REFERENCE.read_text(encoding="utf-8"))
    for row in rows:
        row["ids"] = tokeniser(row["text"])["input_ids"]
        heads = chances(model(torch.tensor([row["ids"]])).sentence[0])
        row[name] = [round(chance, 4) for head in heads for chance in head.tolist()]
    REFERENCE.write_text("[\n" + ",\n".join(map(json.dumps, rows)) + "\n]\n", encoding="utf-8")


if __name__ == "__main__":
    (chosen,) = sys.argv[1:]
    encoder = Encoder().narrow()
    network = encoder if chosen == "encoder" else Screen(encoder.pieces.weight)
    network.load_state_dict(torch.load(WORK / f"{chosen}.pt"))
    write_reference(network.eval(), chosen)
    if isinstance(network, Encoder):
        smooth(network)
        coarsen(network)
    else:
        network.half().float()  # zeroes the low bits of the LSTM's floats, for the zip
        network.pieces.weight.data = coarse(network.pieces.weight.data)
    export(network, chosen)
