import { createContext, lazy, Suspense, useEffect, useState, type ReactNode } from 'react';
import { useRevalidator } from 'react-router';
import { useWorkspace, type Workspace } from '../../app/workspace';
import type { Kind } from './wording';

const ImportDialog = lazy(() => import('./ImportDialog'));

/** Null for those who may not import. */
export const Importing = createContext<{ hasCompany: boolean; open: (kind?: Kind) => void } | null>(
  null,
);

/** The company in view or, for an admin who is looking at all of them, their own. */
function destinationIn({
  can,
  singleCompany,
  organisation,
  viewer,
}: Workspace): { uuid: string; name: string } | null {
  if (!can('risks:create')) return null;
  if (singleCompany) return singleCompany.hasDataAccess ? singleCompany : null;
  return organisation ? null : (viewer.company ?? null);
}

/**
 * Holds the import dialog above the screens, which change under it as risks arrive. A file that
 * is dropped anywhere on the page opens it too.
 */
export function ImportHost({ children }: { children: ReactNode }): ReactNode {
  const workspace = useWorkspace();
  const { revalidate } = useRevalidator();
  const [opened, setOpened] = useState<{ file?: File; kind?: Kind }>();
  const company = destinationIn(workspace);
  const acceptsDrops = company !== null && !opened;
  useEffect(() => {
    if (!acceptsDrops) return undefined;
    const listening = new AbortController();
    const accept = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      if (event.type === 'drop') setOpened({ file: event.dataTransfer.files[0] });
    };
    window.addEventListener('dragover', accept, { signal: listening.signal });
    window.addEventListener('drop', accept, { signal: listening.signal });
    return () => listening.abort();
  }, [acceptsDrops]);
  const importing = { hasCompany: company !== null, open: (kind?: Kind) => setOpened({ kind }) };
  return (
    <Importing value={workspace.can('risks:create') ? importing : null}>
      {children}
      <Suspense>
        {opened && (
          <ImportDialog
            company={company}
            kind={opened.kind}
            initialFile={opened.file}
            onImported={() => void revalidate()}
            onClose={() => setOpened(undefined)}
          />
        )}
      </Suspense>
    </Importing>
  );
}
