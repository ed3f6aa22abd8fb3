import type { ReactNode } from 'react';
import { ListField } from '../../ui/ListField';

export function RecipientsField(): ReactNode {
  return (
    <ListField
      name="recipients"
      label="Recipients"
      hint="Email addresses. A user gets the PDF only while they may read it. Anybody else gets it on your word."
    />
  );
}
