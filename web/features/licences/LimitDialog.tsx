import { Button, Text } from '@chakra-ui/react';
import { useEffect, useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { useWorkspace } from '../../app/workspace';
import { Modal } from '../../ui/dialogs';
import { Loading } from '../../ui/states';
import { obstacleListeners, type Obstacle } from '../../app/graphql';
import { PendingTermsDialog } from '../terms/ReviewTermsButton';
import { UpgradeDialog } from './UpgradeDialog';
import { limitTitle, memberLicencePath, OVERVIEW } from './wording';

/** These are the organisation's, whichever company is in view. */
const POOLED = ['COMPANIES', 'BLOCKS', 'ADDONS'];
/** How to make room, where that is not by removing something. */
const REMEDIES: Partial<Record<string, string>> = {
  BLOCKS: 'Take a block back from another company',
  ADDONS: 'Take some back from another company',
};

function LimitDialog({
  obstacle: { limit, message },
  onClose,
}: {
  obstacle: Obstacle;
  onClose: () => void;
}): ReactNode {
  const { viewer, company, can, path } = useWorkspace();
  const [isAsking, setAsking] = useState(false);
  const title = limitTitle(limit);
  const licensee = POOLED.includes(limit) ? viewer.company : company;
  const isOwn = licensee?.uuid === viewer.company?.uuid;
  const mayRaise = can('companies:update') && (viewer.isAdmin || !isOwn);
  const staffPage =
    company?.isMaster || (company && !POOLED.includes(limit)) ? path(OVERVIEW) : '/admin/licences';
  const raiseAt = viewer.isAdmin ? staffPage : licensee && memberLicencePath(licensee);
  if (isAsking && licensee) {
    return (
      <Loading fallback={null}>
        <UpgradeDialog companyUuid={licensee.uuid} subject={title} onClose={onClose} />
      </Loading>
    );
  }
  const footer = (
    <>
      <Button size="sm" variant="outline" onClick={onClose}>
        Close
      </Button>
      {mayRaise && raiseAt && (
        <Button asChild size="sm" colorPalette="brand" onClick={onClose}>
          <Link to={raiseAt}>Set New Limit</Link>
        </Button>
      )}
      {!mayRaise && !viewer.isAdmin && (
        <Button size="sm" colorPalette="brand" onClick={() => setAsking(true)}>
          Request Increase
        </Button>
      )}
    </>
  );
  return (
    <Modal role="alertdialog" size="sm" title={title} footer={footer} onClose={onClose}>
      <Text>{message}</Text>
      <Text mt="2" color="fg.muted">
        Nothing was changed. {REMEDIES[limit] ?? 'Remove one that matters less'}, or{' '}
        {mayRaise ? 'raise the limit' : 'contact support to have the limit raised'}.
      </Text>
    </Modal>
  );
}

/** Opens whenever a licence refuses a mutation, on whichever screen. */
export function LimitDialogHost(): ReactNode {
  const [obstacle, setObstacle] = useState<Obstacle>();
  useEffect(() => {
    obstacleListeners.add(setObstacle);
    return () => void obstacleListeners.delete(setObstacle);
  }, []);
  const close = (): void => setObstacle(undefined);
  if (obstacle?.limit === 'TERMS') return <PendingTermsDialog onClose={close} />;
  return obstacle && <LimitDialog obstacle={obstacle} onClose={close} />;
}
