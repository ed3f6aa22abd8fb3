import { Button } from '@chakra-ui/react';
import { ArrowUpCircle } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { useWorkspace } from '../../app/workspace';
import { Loading } from '../../ui/states';
import { UpgradeDialog } from './UpgradeDialog';
import { memberLicencePath } from './wording';

/** Asks for a larger licence for the company in view, or leads whoever grants it there. */
export function UpgradeButton({
  subject = 'Licence upgrade',
  isQuiet = false,
}: {
  subject?: string;
  isQuiet?: boolean;
}): ReactNode {
  const { viewer, company, can } = useWorkspace();
  const [isOpen, setOpen] = useState(false);
  if (!company || viewer.isAdmin) return null;
  const looks = {
    size: 'sm',
    variant: isQuiet ? 'outline' : 'solid',
    colorPalette: isQuiet ? 'gray' : 'brand',
  } as const;
  if (company.uuid !== viewer.company?.uuid && can('companies:update')) {
    return (
      <Button asChild {...looks}>
        <Link to={memberLicencePath(company)}>
          <ArrowUpCircle /> Change licence
        </Link>
      </Button>
    );
  }
  return (
    <>
      <Button {...looks} onClick={() => setOpen(true)}>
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
