import { userErrorsOf, type Callbacks, type MutationResponse } from '../../ui/outcome';

const SWITCHES = ['isEnabled', 'isPro'];

/** A tick box has no place for a message, so its refusal is shown at the head of the form. */
export function showingSwitchErrors<Response extends MutationResponse>(
  callbacks: Callbacks<Response>,
): Callbacks<Response> {
  return {
    ...callbacks,
    onCompleted(response) {
      const refusal = userErrorsOf(response).find(({ field }) => SWITCHES.includes(field ?? ''));
      if (refusal) callbacks.onError(new Error(refusal.message));
      else callbacks.onCompleted(response);
    },
  };
}
