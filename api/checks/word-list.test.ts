import { expect, it } from 'vitest';
import { useCheck, valuesIn } from '../../tests/lab/checking';
import { wordList } from './word-list';

const { lab, run } = useCheck(wordList);

it('suggests a few hundred distinct names under the domain, and leaves DNS to the engine', async () => {
  const names = valuesIn(await run(lab.domain));
  expect(names.length).toBeGreaterThan(250);
  expect(new Set(names).size).toBe(names.length);
  expect(names.filter((name) => !name.endsWith(`.${lab.domain}`))).toEqual([]);
  expect(lab.dns.questions).toEqual([]);
});

it('has, of the names that the lab plants for one source each, only its own', async () => {
  const names = valuesIn(await run(lab.domain));
  const suggested = Object.keys(lab.names).filter(
    (key) => key.startsWith('onlyIn') && names.includes(lab.names[key]),
  );
  expect(suggested).toEqual(['onlyInWordList']);
});
