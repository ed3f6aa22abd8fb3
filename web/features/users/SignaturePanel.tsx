import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { graphql, useFragment, useMutation } from 'react-relay';
import type { SignaturePanel_viewer$key } from '../../__generated__/SignaturePanel_viewer.graphql';
import type { SignaturePanelMutation } from '../../__generated__/SignaturePanelMutation.graphql';
import { TextAreaField } from '../../ui/fields';
import { Form, SaveBar, showingErrorsIn } from '../../ui/Form';
import { Panel } from '../../ui/Panel';
import { toastSuccess } from '../../ui/toasts';

export function SignaturePanel({ viewer }: { viewer: SignaturePanel_viewer$key }): ReactNode {
  const { signature } = useFragment(
    graphql`
      fragment SignaturePanel_viewer on Viewer {
        signature
      }
    `,
    viewer,
  );
  const form = useForm({ values: { signature: signature ?? '' } });
  const [commit, isSaving] = useMutation<SignaturePanelMutation>(graphql`
    mutation SignaturePanelMutation($input: ViewerSignatureChangeInput!) {
      viewerSignatureChange(input: $input) {
        viewer {
          signature
        }
        userErrors {
          field
          message
        }
      }
    }
  `);
  const saved = (): void => toastSuccess('Settings updated');
  return (
    <Panel title="Signature">
      <Form
        form={form}
        onSubmit={(input) =>
          commit({
            variables: { input },
            ...showingErrorsIn(form, saved, 'Failed to save signature'),
          })
        }
      >
        <TextAreaField
          name="signature"
          label="Sign-off"
          hint="It closes the takedown notices that you write, in place of your name."
        />
        <SaveBar isModified={form.formState.isDirty} isSaving={isSaving} />
      </Form>
    </Panel>
  );
}
