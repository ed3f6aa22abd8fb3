/**
 * @generated SignedSource<<49717aa60ae5a84a150ce7560f46e92d>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type PluginFrequency = "DAILY" | "HOURLY" | "MONTHLY" | "WEEKLY";
export type PluginSettingType = "NUMBER" | "WORDS";
import type { FragmentRefs } from "relay-runtime";
export type PluginSettingsForm_plugin$data = {
  readonly description: string;
  readonly id: string;
  readonly isEnabled: boolean;
  readonly isEssential: boolean;
  readonly isPro: boolean;
  readonly schedule: {
    readonly followsCheck: boolean;
    readonly frequency: PluginFrequency;
    readonly interval: number;
  };
  readonly settings: ReadonlyArray<{
    readonly defaultValue: string;
    readonly hint: string;
    readonly key: string;
    readonly label: string;
    readonly max: number;
    readonly min: number;
    readonly type: PluginSettingType;
    readonly value: string;
  }>;
  readonly " $fragmentType": "PluginSettingsForm_plugin";
};
export type PluginSettingsForm_plugin$key = {
  readonly " $data"?: PluginSettingsForm_plugin$data;
  readonly " $fragmentSpreads": FragmentRefs<"PluginSettingsForm_plugin">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "PluginSettingsForm_plugin",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "id",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "description",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "isEnabled",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "isPro",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "isEssential",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "PluginSchedule",
      "kind": "LinkedField",
      "name": "schedule",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "frequency",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "interval",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "followsCheck",
          "storageKey": null
        }
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "PluginSetting",
      "kind": "LinkedField",
      "name": "settings",
      "plural": true,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "key",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "type",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "label",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "hint",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "value",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "defaultValue",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "min",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "max",
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "Plugin",
  "abstractKey": null
};

(node as any).hash = "314c884de9722ee7ae990cf67eed4666";

export default node;
