import { Button } from '@chakra-ui/react';
import { ArrowUpCircle } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useWorkspace } from '../../app/workspace';
import { Loading } from '../../ui/states';
import { UpgradeDialog } from './UpgradeDialog';

/** Asks for a larger licence for the company in view. */
export function UpgradeButton({
  subject = 'Licence upgrade',
  isQuiet = false,
}: {
  subject?: string;
  isQuiet?: boolean;
}): ReactNode {
  const { viewer, company } = useWorkspace();
  const [isOpen, setOpen] = useState(false);
  if (!company || viewer.isAdmin) return null;
  return (
    <>
      <Button
        size="sm"
        variant={isQuiet ? 'outline' : 'solid'}
        colorPalette={isQuiet ? 'gray' : 'brand'}
        onClick={() => setOpen(true)}
      >
        <ArrowUpCircle /> {isQuiet ? 'Request more' : 'Request upgrade'}
      </Button>
      {isOpen && (
        <Loading fallback={null}>
          <UpgradeDialog
            companyUuid={company.uuid}
            subject={subject}
            onClose={() => setOpen(false)}
          />
        </Loading>
      )}
    </>
  );
}
