import { Button } from '@chakra-ui/react';
import { Upload } from 'lucide-react';
import { useContext, type ReactNode } from 'react';
import { OpenImport } from './ImportHost';

/** Shown only to those who may import, where there is one company to import into. */
export function ImportButton(): ReactNode {
  const open = useContext(OpenImport);
  if (!open) return null;
  return (
    <Button size="sm" colorPalette="brand" onClick={open}>
      <Upload /> Import scan
    </Button>
  );
}
