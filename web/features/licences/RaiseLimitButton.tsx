import { Button } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useWorkspace } from '../../app/workspace';
import { UpgradeButton } from './UpgradeButton';
import { limitTitle, OVERVIEW } from './wording';

/** Beside a full allowance: staff go to where it is raised, and everybody else asks for more. */
export function RaiseLimitButton({ kind }: { kind: 'DOMAINS' | 'VIPS' }): ReactNode {
  const { viewer, path } = useWorkspace();
  if (!viewer.isAdmin) return <UpgradeButton subject={limitTitle(kind)} isQuiet />;
  return (
    <Button asChild size="sm" variant="outline" bg="bg.panel">
      <Link to={path(OVERVIEW)}>Set New Limit</Link>
    </Button>
  );
}
