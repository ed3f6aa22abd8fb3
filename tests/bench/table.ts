import { loadavg } from 'node:os';
import type { Page } from '@playwright/test';
import { Client } from '../harness/client';
import { createDatabase, ONE_ENGINE } from '../harness/databases';
import { startTestServer } from '../harness/server';
import { describeMachine } from './machine';
import { percentile } from './measure';
import { addCompany, loginsOf } from './site';
import { launchBrowser, pageOf } from './visits';
import { loadRisks } from './workload';

const SIZES = [100, 1000];
const TURNS = 300;
const PIXELS_A_TURN = 100;

/** Turns the mouse wheel over the table, down and up in turn, and gives the gaps between frames. */
async function scroll(page: Page) {
  await page.mouse.move(720, 500);
  await page.evaluate(`window.frames_ = [];
    requestAnimationFrame(function note(time) { window.frames_.push(time); window.pending_ = requestAnimationFrame(note); })`);
  for (let turn = 0; turn < TURNS; turn += 1)
    await page.mouse.wheel(0, turn % 60 < 35 ? PIXELS_A_TURN : -PIXELS_A_TURN);
  const frames: number[] = await page.evaluate(
    'cancelAnimationFrame(window.pending_), window.frames_',
  );
  const top = await page.locator('tbody tr').first().boundingBox();
  if (top.y > 0) throw new Error('The table did not scroll.');
  return frames.slice(1).map((time, index) => time - frames[index]);
}

console.log(`${describeMachine()}, load average ${loadavg()[0].toFixed(1)}`);
const database = await createDatabase(ONE_ENGINE[0]);
const server = await startTestServer(database.variables, { web: true });
const browser = await launchBrowser();
try {
  const users = await addCompany(server.services, 'Bench');
  const client = await Client.signedIn(server.url, loginsOf('Bench')[0]);
  await loadRisks(client, 2000, users);
  for (const size of SIZES) {
    const page = await pageOf(browser, client);
    await page.goto('/risks');
    await page.locator('tbody tr').first().waitFor();
    const started = performance.now();
    await page.getByLabel('Rows per page').selectOption(String(size));
    await page
      .locator('tbody tr')
      .nth(size - 1)
      .waitFor();
    const shown = performance.now() - started;
    await page.waitForTimeout(2000);
    const gaps = await scroll(page);
    const [p50, p95, longest] = [0.5, 0.95, 1].map((share) => percentile(gaps, share).toFixed(0));
    console.log(
      `${size} rows: shown in ${shown.toFixed(0)} ms. Between frames: p50 ${p50} ms, p95 ${p95} ms, longest ${longest} ms.`,
    );
    await page.close();
  }
} finally {
  await browser.close();
  await server.stop();
  await database.drop();
}
