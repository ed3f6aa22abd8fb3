import { Button, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useWorkspace } from '../../app/workspace';
import { Modal } from '../../ui/dialogs';
import { countOf, formatNumber } from '../../ui/format';
import { nounsOf, SCOPE_KINDS, type ScopeKind } from './scope-kinds';

interface LimitDialogProps {
  kind: ScopeKind;
  used: number;
  limit: number;
  /** How many more were asked for. */
  wanted: number;
  salesEmail: string | null | undefined;
  onClose: () => void;
}

export function LimitDialog({
  kind,
  used,
  limit,
  wanted,
  salesEmail,
  onClose,
}: LimitDialogProps): ReactNode {
  const { viewer, company } = useWorkspace();
  const { limitTitle } = SCOPE_KINDS[kind];
  const subject = encodeURIComponent(`${limitTitle}: ${company?.name}`);
  const raise = viewer.isAdmin ? (
    <Link to="/admin/companies">Set New Limit</Link>
  ) : (
    salesEmail && (
      <a href={`mailto:${encodeURI(salesEmail)}?subject=${subject}`}>Request Increase</a>
    )
  );
  const footer = (
    <>
      <Button size="sm" variant="outline" onClick={onClose}>
        Close
      </Button>
      {raise && (
        <Button asChild size="sm" colorPalette="brand">
          {raise}
        </Button>
      )}
    </>
  );
  return (
    <Modal role="alertdialog" size="sm" title={limitTitle} footer={footer} onClose={onClose}>
      <Text>
        This licence allows scanning of {countOf(limit, ...nounsOf(kind))}. With{' '}
        {formatNumber(used)} enabled, there is no room for {formatNumber(wanted)} more, so nothing
        was changed.
      </Text>
      <Text mt="2" color="fg.muted">
        {used > 0 ? 'Disable one that matters less, or have' : 'Have'} the limit raised
        {!viewer.isAdmin && ' by your provider'}.
      </Text>
    </Modal>
  );
}
