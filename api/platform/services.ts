import type { Logger } from 'pino';
import { seedRoles } from './access/default-roles';
import { actAs, type Transact } from './access/scope';
import { openDatabase, type Database } from './database/database';
import { installing } from './database/installing';
import { migrate } from './database/migrate';
import { JobQueue, type Job } from './jobs';
import { openOutbound, type Outbound } from './outbound/outbound';
import { sharedTurns } from './outbound/shared-turns';
import { openSecrets, type Secrets } from './secrets';
import type { Settings } from './settings/settings';
import { FileChanges } from './storage/file-changes';
import { openStorage } from './storage/open';
import type { Storage } from './storage/storage';
import { Throttles } from './throttles';

export interface Services {
  settings: Settings;
  log: Logger;
  database: Database;
  transact: Transact;
  outbound: Outbound;
  storage: Storage;
  secrets: Secrets;
  throttles: Throttles;
  queue: Pick<JobQueue, 'isWorking' | 'onAttempt' | 'finishWithin'>;
  startWorkers(): Promise<void>;
  close(): Promise<void>;
}

function transactions(
  database: Database,
  queue: JobQueue,
  storage: Storage,
  secrets: Secrets,
  log: Logger,
): Transact {
  return async (actor, work, requestId = actor.requestId) => {
    const queued = new Set<string>();
    const closing = new Map<string, () => Promise<void>>();
    const files = new FileChanges(storage, log);
    const result = await database.owner.transaction().execute(async (db) => {
      await actAs(db, actor);
      try {
        const done = await work({
          db,
          actor,
          files,
          secrets,
          beforeCommit: (key, last) => void closing.set(key, last),
          async enqueue({ name }, data) {
            await queue.send(db, name, { ...data, requestId });
            queued.add(name);
          },
        });
        for (const last of closing.values()) await last();
        return done;
      } catch (error) {
        // Not around the commit too: one whose answer was lost may have happened.
        await files.rollBack();
        throw error;
      }
    });
    await files.commit();
    for (const name of queued) queue.wake(name);
    return result;
  };
}

/** Opens and migrates the database, and declares the job queues. */
export async function openServices(
  settings: Settings,
  log: Logger,
  jobs: readonly Job[],
  opened?: Database,
): Promise<Services> {
  const database = opened ?? (await openDatabase(settings, log));
  const queue = new JobQueue(database, log);
  const close = async (): Promise<void> => {
    await queue.stop();
    await database.close();
  };
  let secrets: Secrets;
  try {
    secrets = await openSecrets(settings);
    await installing(database, async () => {
      // Before the migrations, because they grant access to the queue's tables.
      await queue.start();
      await migrate(database.owner);
      await seedRoles(database.owner);
      await queue.declare(jobs);
    });
  } catch (error) {
    await close();
    throw error;
  }
  const storage = openStorage(settings);
  const transact = transactions(database, queue, storage, secrets, log);
  // No other process can be using the embedded database.
  const shared = database.isEmbedded ? undefined : database.owner;
  const outbound = openOutbound(settings, shared && sharedTurns(shared, log));
  return {
    settings,
    log,
    database,
    transact,
    outbound,
    storage,
    secrets,
    throttles: new Throttles(shared, log),
    queue,
    startWorkers: () => queue.work(jobs, { settings, transact, outbound, storage }),
    close,
  };
}
