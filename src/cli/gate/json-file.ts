import * as v from 'valibot';
import { decodeText } from '../../formats/decode.ts';
import { readFileBytes } from '../../library/files.ts';
import { InputError } from '../../limits.ts';

/** Reads a file of settings, and names the file and the field in any complaint. */
export async function readJsonFile<Shape>(path: string, schema: v.GenericSchema<unknown, Shape>): Promise<Shape> {
  const bytes = await readFileBytes(path);
  try {
    return v.parse(schema, JSON.parse(decodeText(bytes)));
  } catch (error) {
    const field = v.isValiError(error) && v.getDotPath(error.issues[0]);
    const fault =
      error instanceof SyntaxError ? `This is not valid JSON (${error.message}).` : (error as Error).message;
    throw new InputError(`${path}: ${field ? `"${field}" ` : ''}${fault}`);
  }
}
