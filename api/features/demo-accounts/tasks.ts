import { z } from 'zod';
import { requirePermission, SYSTEM } from '../../platform/access/actor';
import { asOwner, widen, type JobName, type Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { lockKey } from '../../platform/database/database';
import { ApiError, forbidden, invalid } from '../../platform/errors';
import type { Job } from '../../platform/jobs';
import { staffHolding } from '../auth/standing';
import { removePublications } from '../demo/content';
import { seedDemo } from '../demo/seed';
import { withoutPlace } from './problems';
import { getAccount, latestTask, listAccounts, recipeOf } from './queries';
import { removeCompanies, removeDemoFeeds, requireRemovable } from './removal';
import type { DemoTask } from './schemas';
import { requireSeeder } from './seeder';
import { lockDemo, seedEntries } from './seeding';

const order = z.object({
  taskUuid: z.string(),
  /** Left out: the standard demo for a reset, and all demo data for a removal. */
  targetUuid: z.string().optional(),
  /** Given for a reset. */
  passwordHash: z.string().optional(),
});
type Order = z.infer<typeof order>;

const demoTask: JobName<Order> = { name: 'demo-task', parse: (data) => order.parse(data) };

async function companiesIn(
  scope: Scope,
  { targetUuid, passwordHash }: Omit<Order, 'taskUuid'>,
): Promise<string[]> {
  if (targetUuid) return [(await getAccount(scope, targetUuid)).uuid];
  const accounts = await listAccounts(scope);
  return accounts.filter((one) => one.is_standard || !passwordHash).map(({ uuid }) => uuid);
}

/** Checks what it can at once. The work is a job, as the standard demo takes longer than a request may. */
export async function startTask(scope: Scope, wanted: Omit<Order, 'taskUuid'>): Promise<DemoTask> {
  const userUuid = requireSeeder(scope);
  const { targetUuid, passwordHash } = wanted;
  await lockKey(scope.db, 'demo-task');
  if ((await latestTask(scope))?.status === 'running')
    throw new ApiError(409, 'BUSY', 'The demo data is being changed. Wait for that to end.');
  const account = targetUuid ? await getAccount(scope, targetUuid) : undefined;
  if (account?.is_standard && passwordHash)
    throw invalid('uuid', `${account.name} is part of the standard demo. Reset that as a whole.`);
  const uuids = await companiesIn(scope, wanted);
  if (uuids.length > 0 || !passwordHash) requirePermission(scope.actor, 'companies:delete');
  await requireRemovable(scope, uuids);
  await scope.db.deleteFrom('demo_tasks').execute();
  const task = await scope.db
    .insertInto('demo_tasks')
    .values({
      action: passwordHash ? 'reset' : 'remove',
      subject: account?.name ?? (passwordHash ? 'the standard demo' : 'all demo data'),
      user_uuid: userUuid,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await scope.enqueue(demoTask, { ...wanted, taskUuid: task.uuid });
  return task;
}

/** Gives the companies that are gone. */
async function carryOut(scope: Scope, userUuid: string, wanted: Order): Promise<string[]> {
  const { targetUuid, passwordHash } = wanted;
  const uuids = await companiesIn(scope, wanted);
  const account = targetUuid ? await getAccount(scope, targetUuid) : undefined;
  const recipe = targetUuid ? await recipeOf(scope.db, targetUuid) : undefined;
  await removeCompanies(scope, uuids);
  if (!account) await removeDemoFeeds(scope);
  if (!account && !passwordHash) await removePublications(scope);
  if (passwordHash && account && recipe) {
    const entries = recipe.map((entry) => ({ ...entry, company: account.name }));
    await seedEntries(scope, entries, passwordHash);
  } else if (passwordHash) await seedDemo(scope, passwordHash, userUuid);
  return uuids;
}

/** One transaction, so a reset that fails leaves the demo as it was. */
async function runTask(scope: Scope, wanted: Order): Promise<string[]> {
  const { db } = scope;
  await lockDemo(scope);
  const task = await db
    .updateTable('demo_tasks')
    .set({ status: 'complete' })
    .where('uuid', '=', wanted.taskUuid)
    .where('status', '=', 'running')
    .returningAll()
    .executeTakeFirst();
  if (!task) return [];
  const starter = await asOwner(scope, (owner) =>
    staffHolding(owner, task.user_uuid, ['settings:update']),
  );
  if (!starter?.userUuid) throw forbidden('Whoever started it may no longer do so.');
  const { userUuid } = starter;
  const removed = await carryOut(scope, userUuid, wanted);
  await audit(await widen(scope, { userUuid }), {
    companyUuid: null,
    action: task.action === 'reset' ? 'demo.reset' : 'demo.removed',
    subjectUuids: [task.uuid],
    changes: { label: task.subject },
  });
  return removed;
}

export const demoTaskJob: Job<Order> = {
  ...demoTask,
  deadlineSeconds: 600,
  async run({ transact, storage, isLastAttempt }, wanted) {
    try {
      const removed = await transact(SYSTEM, (scope) => runTask(scope, wanted));
      for (const uuid of removed) await storage.removeFolder(uuid);
    } catch (error) {
      const isRefusal = error instanceof ApiError;
      if (!isRefusal && !isLastAttempt) throw error;
      const cause = isRefusal
        ? withoutPlace(String(error.extra.error ?? error.message))
        : "An internal error stopped it. The worker's log has the cause.";
      await transact(SYSTEM, ({ db }) =>
        db
          .updateTable('demo_tasks')
          .set({ status: 'failed', error: cause })
          .where('uuid', '=', wanted.taskUuid)
          .where('status', '=', 'running')
          .execute(),
      );
      if (!isRefusal) throw error;
    }
  },
};
