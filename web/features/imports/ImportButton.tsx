import { Button } from '@chakra-ui/react';
import { Upload } from 'lucide-react';
import { useContext, type ReactNode } from 'react';
import { Importing } from './ImportHost';
import type { Kind } from './wording';

/** Shown only to those who may import, where there is one company to import into. */
export function ImportButton({ kind }: { kind?: Kind }): ReactNode {
  const importing = useContext(Importing);
  if (!importing || (!importing.hasCompany && kind !== 'companies')) return null;
  return (
    <Button
      size="sm"
      {...(kind ? { variant: 'outline' } : { colorPalette: 'brand' })}
      onClick={() => importing.open(kind)}
    >
      <Upload /> {kind ? 'Import list' : 'Import file'}
    </Button>
  );
}
