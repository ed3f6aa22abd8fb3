import { useId, type ReactNode } from 'react';
import { TextField } from '../../../ui/fields';

const DEPARTMENTS = [
  'Finance',
  'Management',
  'IT Support',
  'Sales',
  'Marketing',
  'HR',
  'Legal',
  'Support',
  'Operations',
  'Engineering',
  'Security',
  'Quality Assurance',
];

/** The fields `name` and `department` of a form. */
export function PersonFields(): ReactNode {
  const listId = useId();
  return (
    <>
      <TextField name="name" label="Name" required input={{ maxLength: 255 }} />
      <TextField
        name="department"
        label="Department"
        input={{ list: listId, maxLength: 255, placeholder: 'Choose one, or type your own' }}
      />
      <datalist id={listId}>
        {DEPARTMENTS.map((department) => (
          <option key={department} value={department} />
        ))}
      </datalist>
    </>
  );
}
