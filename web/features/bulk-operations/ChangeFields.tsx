import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import type { BulkChange } from '../../__generated__/PreviewDialogMutation.graphql';
import { SEVERITIES, type Severity } from '../../ui/badges';
import { SelectField, TextAreaField, TextField } from '../../ui/fields';
import { optionsOf, type Option } from '../../ui/options';
import { fromDateInput } from '../../ui/format';

export const TIERS = ['FREE', 'TRIAL', 'PRO', 'PARTNER', 'ENTERPRISE'] as const;

export const ACTIONS = [
  { value: 'SCAN', label: 'Run checks', permission: 'assets:schedule' },
  { value: 'LICENCE', label: 'Change the licence', permission: 'companies:update' },
  { value: 'TAG', label: 'Add a tag', permission: 'tags:create' },
  { value: 'INTELLIGENCE', label: 'Publish intelligence', permission: 'intelligence:create' },
] as const;

export interface ChangeValues {
  action: BulkChange['action'];
  name: string;
  category: string;
  tier: (typeof TIERS)[number];
  expiresAt: string;
  typeId: string;
  severity: Severity;
  description: string;
  solution: string;
  source: string;
}

export const BLANK_CHANGE: ChangeValues = {
  action: 'SCAN',
  name: '',
  category: '',
  tier: 'PRO',
  expiresAt: '',
  typeId: '',
  severity: 'MEDIUM',
  description: '',
  solution: '',
  source: '',
};

/** Without what was typed for another action. */
export function changeOf({
  action,
  category,
  tier,
  expiresAt,
  ...entry
}: ChangeValues): BulkChange {
  if (action === 'TAG') return { action, name: entry.name, category };
  if (action === 'LICENCE') return { action, tier, expiresAt: fromDateInput(expiresAt) };
  return action === 'INTELLIGENCE' ? { action, ...entry } : { action };
}

const HINTS = {
  SCAN: 'Starts a scan of each company, with all of its checks.',
  LICENCE: "A member of an organisation takes its block from that organisation's pool.",
  TAG: "Adds it to each company's own tags, for use on its risks and assets.",
  INTELLIGENCE: 'Each company gets it as an open risk of its own, and is notified as usual.',
};

export function ChangeFields({
  actions,
  types,
}: {
  actions: readonly Option[];
  types: Option[];
}): ReactNode {
  const action = useWatch<ChangeValues, 'action'>({ name: 'action' });
  return (
    <>
      <SelectField name="action" label="Action" options={actions} hint={HINTS[action]} />
      {action === 'LICENCE' && (
        <>
          <SelectField name="tier" label="New licence" options={optionsOf(TIERS)} />
          <TextField
            name="expiresAt"
            label="Licence expires"
            hint="Left empty, a new trial gets the usual length and another licence no end."
            input={{ type: 'date' }}
          />
        </>
      )}
      {action === 'TAG' && (
        <>
          <TextField name="name" label="Tag" required />
          <TextField name="category" label="Category" />
        </>
      )}
      {action === 'INTELLIGENCE' && (
        <>
          <TextField name="name" label="Title" required />
          <SelectField
            name="typeId"
            label="Risk type"
            placeholder="Choose one"
            options={types}
            required
          />
          <SelectField name="severity" label="Severity" options={optionsOf(SEVERITIES)} />
          <TextAreaField name="description" label="Details" />
          <TextAreaField name="solution" label="Solution" rows={2} />
          <TextField name="source" label="Source" />
        </>
      )}
    </>
  );
}
