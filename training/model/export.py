"""Exports the trained models as int8 ONNX, with reference outputs for the parity test."""

import json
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
    quantize_dynamic(full, quantised, per_channel=True, op_types_to_quantize=["MatMul", "Gather", "LSTM"])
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


def write_reference(models: dict[str, nn.Module]) -> None:
    """Records what Hugging Face's tokeniser and the unquantised models make of the fixture's sentences."""
    tokeniser = BertTokenizer(vocab={piece: index for index, piece in enumerate(FILE.read_text("utf-8").split("\n"))})
    rows = []
    for text in (row["text"] for row in json.loads(REFERENCE.read_text(encoding="utf-8"))):
        ids = tokeniser(text)["input_ids"]
        outputs = {
            name: [round(p, 4) for head in chances(model(torch.tensor([ids])).sentence[0]) for p in head.tolist()]
            for name, model in models.items()
        }
        rows.append(json.dumps({"text": text, "ids": ids, **outputs}))
    REFERENCE.write_text("[\n" + ",\n".join(rows) + "\n]\n", encoding="utf-8")


if __name__ == "__main__":
    encoder = Encoder().narrow()
    screen = Screen(encoder.pieces.weight)
    trained: dict[str, nn.Module] = {"encoder": encoder, "screen": screen}
    for model_name, trained_model in trained.items():
        trained_model.load_state_dict(torch.load(WORK / f"{model_name}.pt"))
        trained_model.eval()
    screen.pieces.weight.data = coarse(screen.pieces.weight.data)
    write_reference(trained)
    smooth(encoder)
    for model_name, trained_model in trained.items():
        export(trained_model, model_name)
