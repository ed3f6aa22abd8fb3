import { Box, chakra, Flex, SimpleGrid, Text } from '@chakra-ui/react';
import { useEffect, useState, type ReactNode } from 'react';
import { useController, useForm, useWatch } from 'react-hook-form';
import { fetchQuery, graphql, useFragment, useMutation, useRelayEnvironment } from 'react-relay';
import type { ColoursFormMutation } from '../../__generated__/ColoursFormMutation.graphql';
import type { ColoursFormQuery } from '../../__generated__/ColoursFormQuery.graphql';
import type { ColoursForm_organisation$key } from '../../__generated__/ColoursForm_organisation.graphql';
import { brandVariables, type BrandTheme } from '../../ui/Branded';
import { TextField } from '../../ui/fields';
import { Form, SaveBar, showingErrorsIn } from '../../ui/Form';
import { Panel } from '../../ui/Panel';
import { toastSuccess } from '../../ui/toasts';
import { useDebounced } from '../../ui/use-debounced';
import { readTheme } from './theme';

const fragment = graphql`
  fragment ColoursForm_organisation on Organisation {
    id
    theme {
      primary {
        value
      }
      secondary {
        value
      }
      ...theme_theme
    }
  }
`;

const previewQuery = graphql`
  query ColoursFormQuery($primaryColour: String, $secondaryColour: String) {
    themePreview(primaryColour: $primaryColour, secondaryColour: $secondaryColour) {
      ...theme_theme
    }
  }
`;

const mutation = graphql`
  mutation ColoursFormMutation($input: OrganisationBrandChangeInput!) {
    organisationBrandChange(input: $input) {
      organisation {
        ...ColoursForm_organisation
      }
      userErrors {
        field
        message
      }
    }
  }
`;

const COLOUR = /^#[\da-f]{6}$/i;

function ColourField({
  usual,
  name,
  label,
  hint,
}: {
  name: string;
  label: string;
  hint: string;
  usual: string;
}): ReactNode {
  const { field } = useController<Record<string, string>>({ name });
  const picker = (
    <chakra.input
      type="color"
      aria-label={`Pick the ${label.toLowerCase()}`}
      boxSize="6"
      cursor="pointer"
      bg="transparent"
      value={COLOUR.test(field.value) ? field.value : usual}
      onChange={field.onChange}
    />
  );
  return (
    <TextField
      name={name}
      label={label}
      hint={hint}
      endElement={picker}
      input={{ placeholder: usual }}
      validate={(text: string) => !text || COLOUR.test(text) || 'A colour is written like #1a73e8.'}
    />
  );
}

function Sample({ theme, mode }: { theme: BrandTheme; mode: 'light' | 'dark' }): ReactNode {
  return (
    <Flex
      className={`chakra-theme ${mode}`}
      style={brandVariables(theme, mode)}
      aria-hidden
      gap="3"
      p="4"
      wrap="wrap"
      align="center"
      bg="bg.panel"
      color="fg"
      rounded="lg"
      borderWidth="1px"
      borderTopWidth="3px"
      borderTopColor="accent.solid"
    >
      <Box px="3" py="1.5" rounded="md" bg="brand.solid" color="brand.contrast" fontWeight="medium">
        Button
      </Box>
      <Box px="3" py="1.5" rounded="md" bg="brand.subtle" color="brand.fg" fontWeight="medium">
        Selected
      </Box>
      <Text color="brand.fg">A link</Text>
    </Flex>
  );
}

/** The shades of the colours as they are typed. The server works them out, as it does for mails and PDFs. */
function usePreview(
  saved: BrandTheme,
  primary: string,
  secondary: string,
  isModified: boolean,
): BrandTheme {
  const environment = useRelayEnvironment();
  const [preview, setPreview] = useState<BrandTheme>();
  const settled = (text: string): string | null => (COLOUR.test(text) ? text : null);
  const primaryColour = useDebounced(settled(primary));
  const secondaryColour = useDebounced(settled(secondary));
  useEffect(() => {
    if (!isModified) return undefined;
    const request = fetchQuery<ColoursFormQuery>(environment, previewQuery, {
      primaryColour,
      secondaryColour,
    }).subscribe({
      next: ({ themePreview }) => setPreview(themePreview ? readTheme(themePreview) : undefined),
      error: () => setPreview(undefined),
    });
    return () => request.unsubscribe();
  }, [environment, isModified, primaryColour, secondaryColour]);
  return (isModified && preview) || saved;
}

export function ColoursForm({
  organisation,
}: {
  organisation: ColoursForm_organisation$key;
}): ReactNode {
  const { id, theme } = useFragment(fragment, organisation);
  const values = {
    primaryColour: theme.primary?.value ?? '',
    secondaryColour: theme.secondary?.value ?? '',
  };
  const form = useForm({ values });
  const [primary, secondary] = useWatch({
    control: form.control,
    name: ['primaryColour', 'secondaryColour'],
  });
  const { isDirty } = form.formState;
  const preview = usePreview(readTheme(theme), primary, secondary, isDirty);
  const [commit, isSaving] = useMutation<ColoursFormMutation>(mutation);
  const save = (given: typeof values): void =>
    void commit({
      variables: {
        input: {
          id,
          primaryColour: given.primaryColour || null,
          secondaryColour: given.secondaryColour || null,
        },
      },
      ...showingErrorsIn(form, () => toastSuccess('Settings updated')),
    });
  return (
    <Panel title="Brand colours">
      <Form form={form} onSubmit={save}>
        <Text color="fg.muted">
          Your companies see them in the app, in mails, on quotes and on your forms. Text is
          lightened or darkened until it can be read.
        </Text>
        <SimpleGrid columns={2} gap="4">
          <ColourField
            name="primaryColour"
            usual="#cd054f"
            label="Primary colour"
            hint="Buttons, links and marks."
          />
          <ColourField
            name="secondaryColour"
            usual="#27272a"
            label="Secondary colour"
            hint="Rules and accents."
          />
          <Sample theme={preview} mode="dark" />
          <Sample theme={preview} mode="light" />
        </SimpleGrid>
        <SaveBar isModified={isDirty} isSaving={isSaving} />
      </Form>
    </Panel>
  );
}
