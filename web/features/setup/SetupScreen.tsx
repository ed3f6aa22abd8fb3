import { Button, SimpleGrid, Stack, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { graphql, RelayEnvironmentProvider, useMutation } from 'react-relay';
import { Navigate, useNavigate, useSearchParams } from 'react-router';
import type { SetupScreenMutation } from '../../__generated__/SetupScreenMutation.graphql';
import { currentEnvironment } from '../../app/relay';
import { resetEnvironment } from '../../app/loaded';
import { Facts, Secret, ShortList } from '../../ui/displays';
import { TextField, TickField } from '../../ui/fields';
import { Form, showingErrorsIn } from '../../ui/Form';
import { PublicPage } from '../../ui/PublicPage';
import { NewPasswordFields } from '../auth/NewPasswordFields';

type Created = SetupScreenMutation['response']['setupComplete'];

const BLANK = {
  firstName: '',
  lastName: '',
  companyName: '',
  email: '',
  password: '',
  confirmation: '',
  withDemo: false,
  withSources: false,
};

function SetupForm({
  token,
  onCreated,
}: {
  token: string;
  onCreated: (created: Created) => void;
}): ReactNode {
  const form = useForm({ defaultValues: BLANK });
  const [commit, isSaving] = useMutation<SetupScreenMutation>(graphql`
    mutation SetupScreenMutation($input: SetupCompleteInput!) {
      setupComplete(input: $input) {
        company {
          uuid
        }
        demo {
          emails
          password
        }
        userErrors {
          field
          message
        }
      }
    }
  `);
  const submit = ({
    firstName,
    lastName,
    companyName,
    email,
    password,
    withDemo,
    withSources,
  }: typeof BLANK): void => {
    const admin = { firstName, lastName, companyName, email, password };
    commit({
      variables: { input: { token, ...admin, withDemo, withSources } },
      ...showingErrorsIn(form, ({ setupComplete }: SetupScreenMutation['response']) =>
        onCreated(setupComplete),
      ),
    });
  };
  return (
    <Form form={form} onSubmit={submit}>
      <SimpleGrid columns={2} gap="4">
        <TextField
          name="firstName"
          label="First name"
          required
          input={{ autoComplete: 'given-name', autoFocus: true }}
        />
        <TextField
          name="lastName"
          label="Last name"
          required
          input={{ autoComplete: 'family-name' }}
        />
      </SimpleGrid>
      <TextField
        name="companyName"
        label="Company name"
        required
        input={{ autoComplete: 'organization' }}
      />
      <TextField
        name="email"
        label="Email"
        required
        input={{ type: 'email', autoComplete: 'username' }}
      />
      <NewPasswordFields label="Password" />
      <Stack gap="1">
        <TickField name="withSources" label="Turn on the free sources and threat feeds" />
        <Text color="fg.muted" fontSize="xs" ps="6">
          This sends your domains to crt.sh, your domains and IP addresses to their registries
          (RDAP), and the names of linked accounts to GitHub. It also downloads the address ranges
          of AWS and Cloudflare, without which only authorised IP ranges are port-scanned, and the
          free threat feeds, which are sent nothing about you. Each can be switched later, under
          Admin, Checks, External Search.
        </Text>
      </Stack>
      <TickField
        name="withDemo"
        label="Add four demo companies to explore, with invented findings"
      />
      <Button type="submit" colorPalette="brand" loading={isSaving} loadingText="Creating...">
        Create admin
      </Button>
    </Form>
  );
}

export function Component(): ReactNode {
  const token = useSearchParams()[0].get('token');
  const navigate = useNavigate();
  const [environment] = useState(currentEnvironment);
  const [withDemo, setWithDemo] = useState<Created>();
  const enter = ({ company }: Created): void => {
    resetEnvironment();
    void navigate(company ? `/company/${company.uuid}` : '/', { replace: true });
  };
  if (!token) return <Navigate to="/404" replace />;
  if (withDemo?.demo) {
    const { emails, password } = withDemo.demo;
    return (
      <PublicPage
        title="The demo is ready"
        description="As the admin you can open every demo company. To see one as its own users do, log in as one of these. The password is shown only now."
      >
        <Stack gap="6">
          <Facts
            facts={[
              ['Logins', <ShortList items={emails} />],
              ['Password', <Secret label="password" value={password} />],
            ]}
          />
          <Button colorPalette="brand" onClick={() => enter(withDemo)}>
            Continue
          </Button>
        </Stack>
      </PublicPage>
    );
  }
  return (
    <RelayEnvironmentProvider environment={environment}>
      <PublicPage
        title="Welcome to Parapet"
        description="Create the first admin, and the company to watch."
        width="lg"
      >
        <SetupForm
          token={token}
          onCreated={(created) => (created.demo ? setWithDemo(created) : enter(created))}
        />
      </PublicPage>
    </RelayEnvironmentProvider>
  );
}
