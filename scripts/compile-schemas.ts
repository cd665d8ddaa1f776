import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { Ajv, type SchemaObject } from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';
import { compileFromFile } from 'json-schema-to-typescript';

const OUT = 'packages/records/src/generated';

/**
 * Turns each `schemas/NAME.schema.json` into `generated/NAME.ts`, which exports its types and `validate`.
 * Validators are compiled here because loading ajv and compiling at start-up would double each tool's start time.
 * It returns the types alone, by NAME.
 */
export async function compileSchemas(): Promise<Map<string, string>> {
  const files = (await readdir('schemas')).filter((file) => file.endsWith('.schema.json'));
  const schemas: SchemaObject[] = await Promise.all(
    files.map(async (file) => JSON.parse(await readFile(`schemas/${file}`, 'utf8'))),
  );
  const ajv = new Ajv({ schemas, code: { source: true }, verbose: false, allowUnionTypes: true });
  await mkdir(OUT, { recursive: true });
  const declarations = new Map<string, string>();
  for (const schema of schemas) {
    const name = String(schema.$id).replace('.schema.json', '');
    const options = { cwd: 'schemas', additionalProperties: false, format: false, ignoreMinAndMaxItems: true };
    const types = await compileFromFile(`schemas/${schema.$id}`, options);
    declarations.set(name, types);
    await writeFile(`${OUT}/${name}.cjs`, standalone.default(ajv, { validate: String(schema.$id) }));
    await writeFile(`${OUT}/${name}.d.cts`, 'export declare const validate: unknown;\n');
    await writeFile(
      `${OUT}/${name}.ts`,
      `import type { ValidateFunction } from 'ajv';\nimport { validate as compiled } from './${name}.cjs';\n` +
        `export const validate = compiled as ValidateFunction<${schema.title}>;\n${types}`,
    );
  }
  return declarations;
}
