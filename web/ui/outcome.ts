import { toastError, toastSuccess } from './toasts';

export interface UserError {
  readonly field?: string | null;
  readonly message: string;
}

/** A mutation's response: one payload, under the mutation's name. */
export type MutationResponse = Readonly<
  Record<string, { readonly userErrors: readonly UserError[] }>
>;

export interface Callbacks<Response> {
  onCompleted: (response: Response) => void;
  onError: (error: Error) => void;
}

export function userErrorsOf(response: MutationResponse): readonly UserError[] {
  return Object.values(response).flatMap((payload) => payload.userErrors);
}

interface Outcome<Response> {
  success?: string;
  failure: string;
  onSuccess?: (response: Response) => void;
  onFailure?: () => void;
  /** Only when the server answered, and said no. */
  onRefusal?: () => void;
}

/** Callbacks for a mutation that tell the user how it went. Relay itself undoes an optimistic one. */
export function announce<Response extends MutationResponse>(
  outcome: Outcome<Response>,
): Callbacks<Response> {
  const onError = ({ message }: UserError): void => {
    // An ended login is answered by the login page.
    if (message === 'Unauthenticated.') return;
    toastError(outcome.failure, message || 'Something went wrong');
    outcome.onFailure?.();
  };
  return {
    onError,
    onCompleted(response) {
      const [refusal] = userErrorsOf(response);
      if (refusal) {
        onError(refusal);
        outcome.onRefusal?.();
        return;
      }
      if (outcome.success) toastSuccess(outcome.success);
      outcome.onSuccess?.(response);
    },
  };
}
