import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, expect, it } from 'vitest';
import { ONE_ENGINE } from '../harness/databases';
import { describeDemo } from '../harness/demo';
import { rowsOf } from './support/accounts';
import { addSentQuote, twentyAtOnce } from './support/commerce';
import { dataOf } from './support/replies';

const answerOf = (rate: unknown) =>
  JSON.stringify({ amount: 1, base: 'USD', date: '2026-03-02', rates: { GBP: rate } });

// An imitation of the public service.
const source = { requests: [], answer: answerOf(0.7431) };
const server = createServer((request, response) => {
  source.requests.push(request.url);
  response.writeHead(200, { 'content-type': 'application/json' }).end(source.answer);
});
await once(server.listen(0, '127.0.0.1'), 'listening');
afterAll(() => void server.close().closeAllConnections());

describeDemo(
  'the exchange rate',
  (demo) => {
    const current = () => demo.partnerAdmin.read('/v1/currency');
    const turn = (enabled: boolean) =>
      dataOf(demo.staff.put('/v1/sources/exchange_rate', { enabled }));
    const age = (minutes: number) =>
      rowsOf(demo, `update exchange_rates set updated_at = now() - $1 * interval '1 minute'`, [
        minutes,
      ]);

    it('is the one entered by hand until the source is turned on', async () => {
      expect(await current()).toMatchObject({ rate: null, source: null });
      await dataOf(demo.staff.put('/v1/currency', { rate: '0.8' }));
      expect(await current()).toMatchObject({ rate: '0.8', source: 'manual' });
      expect(source.requests).toEqual([]);
    });

    it('is asked for once an hour, however many want it', async () => {
      await turn(true);
      const live = { rate: '0.7431', source: 'live', as_of: '2026-03-02', manual_rate: '0.8' };
      expect(await twentyAtOnce(current)).toMatchObject(Array(20).fill(live));
      source.answer = answerOf(0.75);
      await age(59);
      expect(await current()).toMatchObject(live);
      expect(source.requests).toEqual(['/latest?base=USD&symbols=GBP']);

      await age(61);
      const send = async (fields = {}) =>
        (await addSentQuote(demo.partnerAdmin, { onboarding: 1 }, { currency: 'GBP', ...fields }))
          .pricing.total;
      expect([await send(), await send({ entered_rate: '0.6' })]).toEqual(['750.00', '600.00']);
      expect(source.requests).toHaveLength(2);
    });

    it.each(['<html>Sorry</html>', answerOf(0), answerOf(-1)])(
      'falls back on that by hand after %s',
      async (answer) => {
        source.answer = answer;
        await age(61);
        const asked = source.requests.length;
        expect([await current(), await current()]).toMatchObject(
          Array(2).fill({ rate: '0.8', source: 'manual' }),
        );
        expect(source.requests).toHaveLength(asked + 1);
        const status = (await demo.staff.read('/v1/sources')).find(
          ({ key }) => key === 'exchange_rate',
        );
        expect(status.last_error).toEqual(expect.any(String));
      },
    );

    it('tries again five minutes after a failure, and not at all once it is off', async () => {
      source.answer = answerOf(0.77);
      await age(6);
      expect((await current()).rate).toBe('0.77');
      await turn(false);
      await age(61);
      const asked = source.requests.length;
      expect([(await current()).source, source.requests.length]).toEqual(['manual', asked]);
    });
  },
  ONE_ENGINE,
  () => ({ EXCHANGE_RATE_URL: `http://127.0.0.1:${server.address().port}` }),
);
