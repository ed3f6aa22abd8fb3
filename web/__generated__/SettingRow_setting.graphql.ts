/**
 * @generated SignedSource<<efc424320ee8767dcda43fe486956df1>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type SettingKey = "ARCHIVE_DAYS" | "AUDIT_DAYS" | "DUE_DAYS_CRITICAL" | "DUE_DAYS_EXPLOITED" | "DUE_DAYS_HIGH" | "DUE_DAYS_LOW" | "DUE_DAYS_MEDIUM" | "EVENT_DAYS" | "HISTORY_DAYS" | "LOCKOUT_ATTEMPTS" | "LOCKOUT_MINUTES" | "LOG_DAYS" | "MAIL_DAYS" | "REGISTRATION_OPEN" | "REQUEST_DAYS" | "SESSION_DAYS" | "TRIAL_DAYS";
import type { FragmentRefs } from "relay-runtime";
export type SettingRow_setting$data = {
  readonly defaultValue?: number;
  readonly description: string;
  readonly isOn?: boolean;
  readonly key: SettingKey;
  readonly label: string;
  readonly range?: {
    readonly maximum: number;
    readonly minimum: number;
    readonly unit: string;
  } | null | undefined;
  readonly value?: number;
  readonly " $fragmentType": "SettingRow_setting";
};
export type SettingRow_setting$key = {
  readonly " $data"?: SettingRow_setting$data;
  readonly " $fragmentSpreads": FragmentRefs<"SettingRow_setting">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "SettingRow_setting",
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
      "name": "label",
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
      "kind": "InlineFragment",
      "selections": [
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
          "concreteType": "SettingRange",
          "kind": "LinkedField",
          "name": "range",
          "plural": false,
          "selections": [
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "unit",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "minimum",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "maximum",
              "storageKey": null
            }
          ],
          "storageKey": null
        }
      ],
      "type": "NumberSetting",
      "abstractKey": null
    },
    {
      "kind": "InlineFragment",
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "isOn",
          "storageKey": null
        }
      ],
      "type": "SwitchSetting",
      "abstractKey": null
    }
  ],
  "type": "Setting",
  "abstractKey": "__isSetting"
};

(node as any).hash = "c7f4ff35cb0488f3252585789073f4f4";

export default node;
