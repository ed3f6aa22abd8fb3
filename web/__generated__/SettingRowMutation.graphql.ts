/**
 * @generated SignedSource<<202c40c567d3f3b925a455f4bafa27cd>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type SettingKey = "ARCHIVE_DAYS" | "AUDIT_DAYS" | "DUE_DAYS_CRITICAL" | "DUE_DAYS_EXPLOITED" | "DUE_DAYS_HIGH" | "DUE_DAYS_LOW" | "DUE_DAYS_MEDIUM" | "EVENT_DAYS" | "HISTORY_DAYS" | "LOCKOUT_ATTEMPTS" | "LOCKOUT_MINUTES" | "LOG_DAYS" | "MAIL_DAYS" | "REGISTRATION_OPEN" | "REQUEST_DAYS" | "SESSION_DAYS" | "TRIAL_DAYS";
export type SettingUpdateInput = {
  isOn?: boolean | null | undefined;
  key: SettingKey;
  value?: number | null | undefined;
};
export type SettingRowMutation$variables = {
  input: SettingUpdateInput;
};
export type SettingRowMutation$data = {
  readonly settingUpdate: {
    readonly setting: {
      readonly " $fragmentSpreads": FragmentRefs<"SettingRow_setting">;
    } | null | undefined;
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type SettingRowMutation = {
  response: SettingRowMutation$data;
  variables: SettingRowMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "input"
  }
],
v1 = [
  {
    "kind": "Variable",
    "name": "input",
    "variableName": "input"
  }
],
v2 = {
  "alias": null,
  "args": null,
  "concreteType": "UserError",
  "kind": "LinkedField",
  "name": "userErrors",
  "plural": true,
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "message",
      "storageKey": null
    }
  ],
  "storageKey": null
};
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "SettingRowMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "SettingPayload",
        "kind": "LinkedField",
        "name": "settingUpdate",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": null,
            "kind": "LinkedField",
            "name": "setting",
            "plural": false,
            "selections": [
              {
                "args": null,
                "kind": "FragmentSpread",
                "name": "SettingRow_setting"
              }
            ],
            "storageKey": null
          },
          (v2/*:: as any*/)
        ],
        "storageKey": null
      }
    ],
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "SettingRowMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "SettingPayload",
        "kind": "LinkedField",
        "name": "settingUpdate",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": null,
            "kind": "LinkedField",
            "name": "setting",
            "plural": false,
            "selections": [
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "__typename",
                "storageKey": null
              },
              {
                "kind": "TypeDiscriminator",
                "abstractKey": "__isSetting"
              },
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
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "id",
                "storageKey": null
              }
            ],
            "storageKey": null
          },
          (v2/*:: as any*/)
        ],
        "storageKey": null
      }
    ]
  },
  "params": {
    "cacheID": "2d477c3849f45ca3b57ed5e43e5fb7cd",
    "id": null,
    "metadata": {},
    "name": "SettingRowMutation",
    "operationKind": "mutation",
    "text": "mutation SettingRowMutation(\n  $input: SettingUpdateInput!\n) {\n  settingUpdate(input: $input) {\n    setting {\n      __typename\n      ...SettingRow_setting\n      id\n    }\n    userErrors {\n      message\n    }\n  }\n}\n\nfragment SettingRow_setting on Setting {\n  __isSetting: __typename\n  key\n  label\n  description\n  ... on NumberSetting {\n    value\n    defaultValue\n    range {\n      unit\n      minimum\n      maximum\n    }\n  }\n  ... on SwitchSetting {\n    isOn\n  }\n}\n"
  }
};
})();

(node as any).hash = "7a44adec101f500948bfec24af92cf41";

export default node;
