import { withoutNulls } from '../../conversions';
import type { Resolvers } from '../../generated/resolvers';
import { payload, withViewer } from '../../payload';

export const mfaResolvers: Resolvers = {
  Mutation: {
    sessionChallengeAnswer: (_, { input }, context) =>
      withViewer(context, () => {
        const { code, recoveryCode } = withoutNulls(input);
        return context.api.post('/v1/two-factor-challenge', {
          body: { code, recovery_code: recoveryCode },
        });
      }),
    mfaSetupStart: (_, _args, context) =>
      payload(context, {}, async () => {
        await context.api.post('/v1/user/two-factor-authentication');
        const { data } = await context.api.get('/v1/user/two-factor-qr-code');
        return {
          setup: {
            qrCode: data.svg,
            secret: data.secret,
            replacesOldEntry: data.replaces_old_entry,
          },
        };
      }),
    mfaSetupComplete: (_, { input: body }, context) =>
      payload(context, { recoveryCodes: [] }, async () => {
        const { data } = await context.api.post('/v1/user/confirmed-two-factor-authentication', {
          body,
        });
        return { recoveryCodes: data.recovery_codes };
      }),
    mfaRecoveryCodesRenew: (_, _args, context) =>
      payload(context, { recoveryCodes: [] }, async () => {
        const { data } = await context.api.post('/v1/user/two-factor-recovery-codes');
        return { recoveryCodes: data.recovery_codes };
      }),
    mfaDisable: (_, _args, context) =>
      withViewer(context, () => context.api.delete('/v1/user/two-factor-authentication')),
  },
  Viewer: {
    recoveryCodeCount: async (_, _args, { loaders }) =>
      (await loaders.whole('/v1/user/two-factor-recovery-codes')).count,
  },
};
