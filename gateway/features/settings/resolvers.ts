import { lower, upper } from '../../conversions';
import type { Resolvers } from '../../generated/resolvers';
import { globalId } from '../../ids';
import { payload } from '../../payload';
import type { SettingModel } from './models';

const shared = {
  id: ({ key }: SettingModel): string => globalId('Setting', key),
  key: ({ key }: SettingModel): Uppercase<SettingModel['key']> => upper(key),
};

export const settingResolvers: Resolvers = {
  Query: {
    settings: (_, _args, { loaders }) => loaders.whole('/v1/settings'),
    environment: (_, _args, { loaders }) => loaders.whole('/v1/environment'),
  },
  Mutation: {
    settingUpdate: (_, { input: { key, value, isOn } }, context) =>
      payload(context, {}, async () => {
        // With neither, the API names the value that is missing.
        const call = { key: lower(key), body: { value: value ?? isOn ?? NaN } };
        return { setting: (await context.api.put('/v1/settings/{key}', call)).data };
      }),
  },
  Setting: { __resolveType: ({ range }) => (range ? 'NumberSetting' : 'SwitchSetting') },
  NumberSetting: {
    ...shared,
    value: (setting) => Number(setting.value),
    defaultValue: (setting) => Number(setting.default),
  },
  SwitchSetting: { ...shared, isOn: (setting) => setting.value === true },
};
