import { writeGeneratedFiles } from './generate';

await writeGeneratedFiles(process.cwd());
