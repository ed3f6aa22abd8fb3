/**
 * @generated SignedSource<<d9cf54c33674e2dac221bfa2bcaafa7e>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type SettingPanelRemoveMutation$variables = {
  settingId: string;
};
export type SettingPanelRemoveMutation$data = {
  readonly vipSettingRemove: {
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
    readonly vipProfile: {
      readonly settings: ReadonlyArray<{
        readonly " $fragmentSpreads": FragmentRefs<"SettingPanel_group">;
      }> | null | undefined;
    } | null | undefined;
  };
};
export type SettingPanelRemoveMutation = {
  response: SettingPanelRemoveMutation$data;
  variables: SettingPanelRemoveMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "settingId"
  }
],
v1 = [
  {
    "fields": [
      {
        "kind": "Variable",
        "name": "settingId",
        "variableName": "settingId"
      }
    ],
    "kind": "ObjectValue",
    "name": "input"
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
},
v3 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "id",
  "storageKey": null
};
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "SettingPanelRemoveMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "VipProfilePayload",
        "kind": "LinkedField",
        "name": "vipSettingRemove",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "VipProfile",
            "kind": "LinkedField",
            "name": "vipProfile",
            "plural": false,
            "selections": [
              {
                "alias": null,
                "args": null,
                "concreteType": "VipSettingGroup",
                "kind": "LinkedField",
                "name": "settings",
                "plural": true,
                "selections": [
                  {
                    "args": null,
                    "kind": "FragmentSpread",
                    "name": "SettingPanel_group"
                  }
                ],
                "storageKey": null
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
    "name": "SettingPanelRemoveMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "VipProfilePayload",
        "kind": "LinkedField",
        "name": "vipSettingRemove",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "VipProfile",
            "kind": "LinkedField",
            "name": "vipProfile",
            "plural": false,
            "selections": [
              {
                "alias": null,
                "args": null,
                "concreteType": "VipSettingGroup",
                "kind": "LinkedField",
                "name": "settings",
                "plural": true,
                "selections": [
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
                    "name": "withheldCount",
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "concreteType": "VipSetting",
                    "kind": "LinkedField",
                    "name": "entries",
                    "plural": true,
                    "selections": [
                      (v3/*:: as any*/),
                      {
                        "alias": null,
                        "args": null,
                        "kind": "ScalarField",
                        "name": "value",
                        "storageKey": null
                      }
                    ],
                    "storageKey": null
                  }
                ],
                "storageKey": null
              },
              (v3/*:: as any*/)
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
    "cacheID": "3ca1a6e37e94eb573a9e0ed07cff89d2",
    "id": null,
    "metadata": {},
    "name": "SettingPanelRemoveMutation",
    "operationKind": "mutation",
    "text": "mutation SettingPanelRemoveMutation(\n  $settingId: ID!\n) {\n  vipSettingRemove(input: {settingId: $settingId}) {\n    vipProfile {\n      settings {\n        ...SettingPanel_group\n      }\n      id\n    }\n    userErrors {\n      message\n    }\n  }\n}\n\nfragment SettingPanel_group on VipSettingGroup {\n  type\n  withheldCount\n  entries {\n    id\n    value\n  }\n}\n"
  }
};
})();

(node as any).hash = "188d213441b82e1f26cdb0d291df6ec8";

export default node;
