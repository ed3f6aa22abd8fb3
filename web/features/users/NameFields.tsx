import { SimpleGrid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { TextField } from '../../ui/fields';

export const PHONE = { type: 'tel', placeholder: '+44...' };

export function NameFields(): ReactNode {
  return (
    <SimpleGrid columns={2} gap="4">
      <TextField name="firstName" label="First name" required />
      <TextField name="lastName" label="Last name" required />
      <TextField name="mobile" label="Mobile" input={PHONE} />
      <TextField name="telephone" label="Telephone" input={PHONE} />
    </SimpleGrid>
  );
}
