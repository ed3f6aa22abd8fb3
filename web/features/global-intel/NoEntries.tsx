import { PlugZap, Hourglass, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useWorkspace } from '../../app/workspace';
import { AppLink } from '../../ui/AppLink';
import { Empty } from '../../ui/states';
import type { Feed } from './use-feeds';

const NAMES = new Intl.ListFormat('en-GB', { type: 'disjunction' });

export function hasLoaded(feeds: readonly Feed[]): boolean {
  return feeds.some(({ loadedAt, entryCount }) => loadedAt || entryCount > 0);
}

/** Tells a list whose feeds have nothing from one whose feeds are off, on their way, or failing. */
export function NoEntries({ feeds }: { feeds: readonly Feed[] }): ReactNode {
  const { viewer, can } = useWorkspace();
  if (hasLoaded(feeds))
    return (
      <Empty title="Nothing found" hint="The feeds have loaded, and have nothing to list here." />
    );
  const on = feeds.filter(({ isEnabled }) => isEnabled);
  const names = NAMES.format((on.length > 0 ? on : feeds).map(({ name }) => name));
  const isStaff = viewer.isAdmin && can('checks:viewAny');
  const manage = isStaff && (
    <AppLink to="/admin/checks/external-search" color="brand.fg">
      Manage sources
    </AppLink>
  );
  if (on.length === 0) {
    const hint = isStaff
      ? `Turn on ${names}, or load it from a file.`
      : `Ask your provider to turn on ${names}.`;
    return (
      <Empty icon={<PlugZap />} title="Source not configured" hint={hint}>
        {manage}
      </Empty>
    );
  }
  return on.every(({ isFailing }) => isFailing) ? (
    <Empty
      icon={<TriangleAlert />}
      title="The source could not be loaded"
      hint={`${names} will be tried again shortly.`}
    >
      {manage}
    </Empty>
  ) : (
    <Empty
      icon={<Hourglass />}
      title="The first load is on its way"
      hint={`This fills once ${names} has been read.`}
    />
  );
}
