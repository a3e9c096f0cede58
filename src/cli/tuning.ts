// For the command's own processes. The library leaves its host's flags alone.
import { setFlagsFromString } from 'node:v8';

// By default V8 optimises the runtime's one-off setup code too, which is a third of a short run's work.
setFlagsFromString('--wasm-tiering-budget=50000000');
