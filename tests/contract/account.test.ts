import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import sharp from 'sharp';
import { afterAll, expect, it } from 'vitest';
import { Client } from '../harness/client';
import { ENGINES } from '../harness/databases';
import { describeDemo } from '../harness/demo';
import { addCompany, rowsOf } from './support/accounts';
import { dataOf, outcomeOf } from './support/replies';

const ME = '/v1/users/me';

const picture = (format: 'jpeg' | 'gif') =>
  sharp({ create: { width: 900, height: 300, channels: 3, background: 'teal' } })
    .withExif({ IFD0: { Copyright: 'Taken at home' } })
    .toFormat(format)
    .toBuffer();

// A stand-in for Gravatar, as its documentation describes it.
const pictures = new Map<string, Buffer | string>();
const asked: string[] = [];
const gravatar = createServer(({ url }, response) => {
  asked.push(url);
  response.writeHead(pictures.has(url) ? 200 : 404).end(pictures.get(url));
});
await once(gravatar.listen(0, '127.0.0.1'), 'listening');
afterAll(() => void gravatar.close());

describeDemo(
  'an account',
  (demo) => {
    it('has an avatar without its metadata, for those who know the user', async () => {
      const { media } = await dataOf(demo.acmeAdmin.upload(`${ME}/avatar`, await picture('jpeg')));
      const { bytes } = await demo.acmeUser.get(media.url);
      expect(await sharp(bytes).metadata()).toMatchObject({
        format: 'webp',
        width: 256,
        height: 256,
      });
      expect(bytes.includes('Taken at home')).toBe(false);
      expect(await outcomeOf(demo.globexAdmin.get(media.url))).toBe('404 NOT_FOUND');
      const refusalOf = async (client: Client, file) =>
        (await client.upload(`${ME}/avatar`, file, {}, 'a.png')).body.message;
      for (const file of [await picture('gif'), '<svg onload="x"/>'])
        expect(await refusalOf(demo.acmeAdmin, file)).toBe(
          'Invalid file format. Allowed formats are jpg, png.',
        );
      expect(await refusalOf(demo.acmeAdmin, (await picture('jpeg')).subarray(0, 600))).toContain(
        'damaged',
      );
      expect(await refusalOf(demo.staff, await picture('jpeg'))).toBe(
        'You must be associated with a company to upload an avatar.',
      );
      expect((await dataOf(demo.acmeAdmin.delete(`${ME}/avatar`))).media).toBeNull();
      expect(await outcomeOf(demo.acmeUser.get(media.url))).toBe('404 NOT_FOUND');
    });

    it('asks Gravatar nothing until an admin turns it on', async () => {
      const { admin, email } = await addCompany(demo);
      const address = `/avatar/${createHash('sha256').update(email).digest('hex')}?s=256&d=404`;
      const take = () => admin.post(`${ME}/gravatar`);
      expect([await outcomeOf(take()), asked.includes(address)]).toEqual([
        '422 SOURCE_DISABLED',
        false,
      ]);
      await rowsOf(demo, `update sources set enabled = true where key = 'gravatar'`);
      expect((await take()).body.message).toContain('It has none');
      pictures.set(address, '<html>');
      expect((await take()).body.message).toContain('not an image');
      pictures.set(address, await picture('jpeg'));
      expect(await dataOf(take())).toMatchObject({
        gravatar: true,
        media: { url: expect.any(String) },
      });
      expect(await dataOf(admin.delete(`${ME}/gravatar`))).toMatchObject({
        gravatar: false,
        media: null,
      });
    });

    it('has a signature, which closes takedown notices', async () => {
      const [takedown] = await demo.staff.read('/v1/takedowns?status=open');
      const drafts = async () =>
        JSON.stringify(
          await demo.staff.read(`/v1/batches/takedown-files?parents=${takedown.uuid}`),
        );
      await dataOf(demo.staff.post(`${ME}/signature`, { signature: 'The abuse desk' }));
      expect(await drafts()).toContain('Regards,\\nThe abuse desk');
      await dataOf(demo.staff.delete(`${ME}/signature`));
      expect(await drafts()).toContain('Regards,\\nProvider Admin');
    });
  },
  ENGINES,
  () => ({ GRAVATAR_URL: `http://127.0.0.1:${gravatar.address().port}` }),
);
