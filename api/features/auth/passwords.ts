import { hash, verify } from '@node-rs/argon2';
import { z } from 'zod';
import { randomToken } from '../../platform/tokens';

const REQUIREMENTS = [/^.{10,}$/su, /\p{Lu}/u, /\p{Ll}/u, /\p{N}/u, /[^\p{L}\p{N}]/u];

export const newPassword = z
  .string()
  .min(1, 'Please enter a new password.')
  .max(1024)
  .refine(
    (password) => REQUIREMENTS.every((requirement) => requirement.test(password)),
    'You do not meet the password requirements.',
  );

export const typedPassword = z.string().max(1024);

/** Argon2id, at OWASP's recommended cost. */
export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize('NFKC'), { memoryCost: 19_456, timeCost: 2, parallelism: 1 });
}

let decoy: Promise<string> | undefined;

/** Takes as long without a stored hash, so that timing does not tell which accounts exist. */
export async function isPassword(stored: string | undefined, password: string): Promise<boolean> {
  decoy ??= hashPassword(randomToken());
  return verify(stored ?? (await decoy), password.normalize('NFKC'));
}

/** For `superRefine`: the second field must repeat the first. */
export function repeated<Field extends string>(
  first: Field,
  second: Field,
): (fields: Partial<Record<Field, string>>, context: z.RefinementCtx) => void {
  return (fields, context) => {
    if (fields[first] === undefined || fields[first] === fields[second]) return;
    const message = fields[second]
      ? 'Please ensure your passwords match.'
      : 'Please enter your new password confirmation.';
    context.addIssue({ code: 'custom', path: [second], message });
  };
}
