import { createHash, randomUUID } from 'node:crypto';
import { existsSync, readdirSync, rmSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, it } from 'vitest';
import { inspectFile } from '../../api/features/media/inspection';
import { removeMedia, storeMedia } from '../../api/features/media/service';
import { mediaSweepJob } from '../../api/features/media/sweep';
import { jobActor } from '../../api/platform/access/actor';
import { globalId } from '../../gateway/ids';
import { ONE_ENGINE } from '../harness/databases';
import { describeDemo } from '../harness/demo';
import { addCompany, addUser, rowsOf } from './support/accounts';
import { dataOf, graphOf, outcomeOf } from './support/replies';
import { companyWithCredits, imageOf, openTakedown } from './support/takedowns';

describeDemo(
  'media',
  (demo) => {
    const folderOf = (company: string) => join(demo.services.settings.dataDir, 'media', company);
    const filesOf = (company: string) =>
      existsSync(folderOf(company)) ? readdirSync(folderOf(company)) : [];

    async function uploader() {
      const company = await addCompany(demo);
      const upload = (content, name: string, fields = {}) =>
        company.admin.upload(
          '/v1/media',
          content,
          { resource: 'company', resource_uuid: company.uuid, ...fields },
          name,
        );
      return { ...company, upload };
    }

    it('stores an image by its content, with a checksum and a thumbnail, until it is deleted', async () => {
      const { uuid, admin, upload } = await uploader();
      const bytes = await imageOf(1200, 600).jpeg().toBuffer();
      const file = await dataOf(upload(bytes, 'Übersicht.exe'));
      expect(file).toMatchObject({
        file_name: 'Übersicht.exe.jpg',
        mime_type: 'image/jpeg',
        size: bytes.length,
        sha256: createHash('sha256').update(bytes).digest('hex'),
        width: 1200,
      });
      const original = await admin.get(file.url);
      expect(original.bytes.equals(bytes)).toBe(true);
      expect(original.headers.get('content-disposition')).toBe(
        `inline; filename="_bersicht.exe.jpg"; filename*=UTF-8''%C3%9Cbersicht.exe.jpg`,
      );
      const thumbnail = await sharp((await admin.get(file.thumbnail_url)).bytes).metadata();
      expect(thumbnail).toMatchObject({ format: 'webp', width: 480, height: 240 });

      const id = globalId('Media', file.uuid);
      const query =
        'query ($id: ID!) { node(id: $id) { ... on Media { thumbnailUrl uploader { name } } } }';
      expect((await graphOf(admin, query, { id })).node).toEqual({
        thumbnailUrl: file.thumbnail_url,
        uploader: { name: 'Test accountAdmin' },
      });
      await graphOf(
        admin,
        'mutation ($id: ID!) { mediaDelete(input: { id: $id }) { deletedId } }',
        { id },
      );
      expect(await outcomeOf(admin.get(file.url))).toBe('404 NOT_FOUND');
      expect(filesOf(uuid)).toEqual([]);
    });

    it("keeps an intelligence entry's files for those who see it, until it is deleted", async () => {
      const { uuid, admin, upload } = await uploader();
      const { client: reader } = await addUser(demo, uuid, 'standardUser');
      const [type] = await admin.read('/v1/risk-types');
      const fields = { primary_tag_uuid: type.uuid, status: 'open', severity_uuid: 'low' };
      const entry = await dataOf(admin.post('/v1/intelligence', fields));
      const path = `/v1/intelligence/${entry.uuid}`;
      const owner = { resource: 'intelligence', resource_uuid: entry.uuid };
      const file = await dataOf(upload('Seen on a forum.', 'note.txt', owner));
      expect((await reader.read(path)).media).toEqual([file]);
      expect((await reader.get(file.url)).text).toBe('Seen on a forum.');
      const foreign = demo.globexAdmin.upload('/v1/media', 'Not ours.', owner, 'note.txt');
      expect(await outcomeOf(foreign)).toBe('404 NOT_FOUND');

      await dataOf(demo.staff.post(`${path}/reject`));
      expect(await outcomeOf(reader.get(file.url))).toBe('404 NOT_FOUND');
      expect((await demo.staff.delete(path)).status).toBe(204);
      expect(filesOf(uuid)).toEqual([]);
    });

    it('hands markup back only as text to save', async () => {
      const { admin, upload } = await uploader();
      for (const [name, markup] of [
        ['page.html', '<!doctype html><script>alert(1)</script>'],
        [
          'logo.svg',
          '<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg" onload="alert(1)"/>',
        ],
      ]) {
        const file = await dataOf(upload(markup, name));
        expect(file).toMatchObject({ file_name: `${name}.txt`, thumbnail_url: null });
        const { headers, text } = await admin.get(file.url);
        expect(text).toBe(markup);
        expect(Object.fromEntries(headers)).toMatchObject({
          'content-type': 'text/plain',
          'content-disposition': expect.stringMatching(/^attachment;/),
          'content-security-policy': "default-src 'none'; sandbox",
          'x-content-type-options': 'nosniff',
        });
      }
    });

    it('refuses what it cannot take, says why, and keeps nothing', async () => {
      const { uuid, upload } = await uploader();
      const png = await imageOf(400, 400).png().toBuffer();
      const messageOf = async (request) => (await request).body.message;
      expect(await messageOf(upload('<svg/>', 'a.png', { collection: 'screenshots' }))).toBe(
        'Invalid file format. Allowed formats are jpg, png.',
      );
      expect(await outcomeOf(upload(Buffer.from('MZ\0\0\0\0'), 'a.pdf'))).toBe(
        '422 INVALID_FORMAT',
      );
      expect(await messageOf(upload('', 'a.txt'))).toBe('The file is empty.');
      expect(await outcomeOf(upload(png.subarray(0, png.length / 2), 'a.png'))).toBe(
        '422 UNREADABLE_FILE',
      );
      expect(await messageOf(upload(await imageOf(8000, 7000).png().toBuffer(), 'a.png'))).toMatch(
        /8000 by 7000 pixels.*50 megapixels/,
      );
      expect(await outcomeOf(upload('a'.repeat(20 * 1024 * 1024 + 1), 'a.txt'))).toBe(
        '413 FILE_TOO_LARGE',
      );
      expect(await outcomeOf(upload(png, 'a.png', { resource: 'brand_image' }))).toBe(
        '422 INVALID',
      );
      expect(await outcomeOf(upload(png, 'a.png', { collection: 'evidence' }))).toBe('422 INVALID');
      expect(await outcomeOf(upload(png, 'a.png', { company_uuid: randomUUID() }))).toBe(
        '404 NOT_FOUND',
      );
      expect(filesOf(uuid)).toEqual([]);
    });

    it('shows a file only to those who may see what it is attached to', async () => {
      const { uuid, admin } = await companyWithCredits(demo);
      const fields = {
        resource: 'takedown',
        resource_uuid: (await openTakedown(admin, 'a.example')).uuid,
      };
      const file = await dataOf(admin.upload('/v1/media', 'A note', fields));
      await rowsOf(
        demo,
        `insert into roles (name, reach, permissions)
        values ('filesOnly', 'company', '[{"resource": "media", "action": "*"}]')`,
      );
      const { client: filesOnly } = await addUser(demo, uuid, 'filesOnly');
      const { client: reader } = await addUser(demo, uuid, 'standardUser');
      expect(await outcomeOf(filesOnly.get(file.url))).toBe('404 NOT_FOUND');
      expect(await filesOnly.read('/v1/media')).toEqual([]);
      expect(await outcomeOf(filesOnly.upload('/v1/media', 'More', fields))).toBe('403 FORBIDDEN');
      expect((await reader.get(file.url)).text).toBe('A note');
      expect(await outcomeOf(reader.delete(`/v1/media/${file.uuid}`))).toBe('403 FORBIDDEN');

      rmSync(folderOf(uuid), { recursive: true });
      expect(await outcomeOf(reader.get(file.url))).toBe('410 FILE_MISSING');
    });

    it('keeps files in step with a transaction that rolls back, and sweeps up after a crash', async () => {
      const { uuid } = await addCompany(demo);
      const { transact, storage } = demo.services;
      const owner = {
        company_uuid: uuid,
        resource: 'brand_image',
        resource_uuid: uuid,
        collection_name: 'logos',
      };
      const image = await inspectFile({ name: 'logo', bytes: await imageOf().png().toBuffer() }, [
        'png',
      ]);
      const failing = (work) =>
        expect(
          transact(jobActor(uuid), (scope) =>
            work(scope).then(() => Promise.reject(new Error('Late'))),
          ),
        ).rejects.toThrow('Late');

      await failing((scope) => storeMedia(scope, owner, image));
      expect(filesOf(uuid)).toEqual([]);
      const kept = await transact(jobActor(uuid), (scope) => storeMedia(scope, owner, image));
      await failing((scope) => removeMedia(scope, [kept.uuid]));
      const stored = filesOf(uuid);
      expect(stored).toHaveLength(2);

      const [orphan, young, stranger] = [
        `${randomUUID()}.original`,
        `${randomUUID()}.original`,
        randomUUID(),
      ];
      await storage.put(`${uuid}/${orphan}`, image.bytes);
      await storage.put(`${stranger}/${orphan}`, image.bytes);
      for (const folder of [uuid, stranger])
        for (const name of filesOf(folder)) utimesSync(join(folderOf(folder), name), 0, 0);
      await storage.put(`${uuid}/${young}`, image.bytes);
      await mediaSweepJob.run({ ...demo.services, signal: new AbortController().signal });
      expect(filesOf(uuid).sort()).toEqual([...stored, young].sort());
      expect(filesOf(stranger)).toEqual([orphan]);
    });
  },
  ONE_ENGINE,
);
