import { Button, HStack } from '@chakra-ui/react';
import { format, subDays } from 'date-fns';
import { Eye } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { graphql, useMutation } from 'react-relay';
import { useNavigate } from 'react-router';
import type { NewReportDialogMutation } from '../../__generated__/NewReportDialogMutation.graphql';
import { downloadFile } from '../../app/files';
import { useWorkspace } from '../../app/workspace';
import { ChoicesField } from '../../ui/ChoicesField';
import { SelectField, TextAreaField, TextField } from '../../ui/fields';
import { showingErrorsIn } from '../../ui/Form';
import { titleCase } from '../../ui/format';
import { FormDialog } from '../../ui/FormDialog';
import { KINDS, SECTION_NAMES, TYPE_OPTIONS, type ReportType, type SectionKey } from './labels';

const mutation = graphql`
  mutation NewReportDialogMutation($input: ReportCreateInput!) {
    reportCreate(input: $input) {
      report {
        uuid
      }
      userErrors {
        field
        message
      }
    }
  }
`;

interface Values {
  type: ReportType;
  title: string;
  dateFrom: string;
  dateTo: string;
  /** Of every type, so that a choice outlasts a change of type. */
  ticked: string[];
  commentary: string;
}

function blankReport(): Values {
  const daysAgo = (days: number): string => format(subDays(new Date(), days), 'yyyy-MM-dd');
  return {
    type: 'EXECUTIVE',
    title: '',
    dateFrom: daysAgo(29),
    dateTo: daysAgo(0),
    ticked: Object.keys(SECTION_NAMES),
    commentary: '',
  };
}

function sectionsOf({ type, ticked }: Values): SectionKey[] {
  return KINDS[type].sections.filter((key) => ticked.includes(key));
}

export function NewReportDialog({
  company,
  onClose,
}: {
  company: { id: string; uuid: string };
  onClose: () => void;
}): ReactNode {
  const { path } = useWorkspace();
  const navigate = useNavigate();
  const form = useForm({ defaultValues: blankReport() });
  const type = useWatch({ control: form.control, name: 'type' });
  const [commit, isSaving] = useMutation<NewReportDialogMutation>(mutation);
  const [isPreviewing, setPreviewing] = useState(false);
  const create = (values: Values): void => {
    const { title, dateFrom, dateTo, commentary } = values;
    const input = { type, dateFrom, dateTo, commentary, sections: sectionsOf(values) };
    commit({
      variables: { input: { ...input, companyId: company.id, title: title.trim() || null } },
      ...showingErrorsIn<Values, NewReportDialogMutation['response']>(
        form,
        ({ reportCreate }) => void navigate(path(`reports/${reportCreate.report?.uuid}`)),
      ),
    });
  };
  const preview = async (values: Values): Promise<void> => {
    if (sectionsOf(values).length === 0)
      return form.setError('root', { message: 'Choose at least one section.' });
    const outline = new URLSearchParams({
      company_uuid: company.uuid,
      type: type.toLowerCase(),
      date_from: values.dateFrom,
      date_to: values.dateTo,
      sections: sectionsOf(values).join().toLowerCase(),
      ...(values.title.trim() && { title: values.title }),
    });
    setPreviewing(true);
    await downloadFile('/v1/report/preview', outline, 'There is no preview');
    setPreviewing(false);
  };
  return (
    <FormDialog
      title="New report"
      form={form}
      submitLabel="Create report"
      isSaving={isSaving}
      onSubmit={create}
      onClose={onClose}
    >
      <SelectField name="type" label="Type" options={TYPE_OPTIONS} hint={KINDS[type].use} />
      <TextField name="title" label="Title" input={{ placeholder: `${titleCase(type)} report` }} />
      <HStack align="start" gap="3">
        <TextField name="dateFrom" label="From" required input={{ type: 'date' }} />
        <TextField name="dateTo" label="To" required input={{ type: 'date' }} />
      </HStack>
      <ChoicesField
        name="ticked"
        label="Sections"
        options={KINDS[type].sections.map((value) => ({ value, label: SECTION_NAMES[value] }))}
      />
      <TextAreaField
        name="commentary"
        label="Commentary"
        hint="Printed before the figures. You can also write it afterwards."
      />
      <Button
        size="sm"
        variant="outline"
        alignSelf="start"
        loading={isPreviewing}
        onClick={() => void form.handleSubmit(preview)()}
      >
        <Eye /> Preview the figures
      </Button>
    </FormDialog>
  );
}
