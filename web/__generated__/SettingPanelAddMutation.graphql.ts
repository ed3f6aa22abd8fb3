/**
 * @generated SignedSource<<1592551ed9aa4a38d2f2f3fae91107da>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type VipSettingType = "DARK_WEB_TERMS" | "NOTES" | "SOCIAL_MEDIA" | "SURFACE_WEB_TERMS";
export type VipSettingAddInput = {
  type: VipSettingType;
  value: string;
  vipProfileId: string;
};
export type SettingPanelAddMutation$variables = {
  input: VipSettingAddInput;
};
export type SettingPanelAddMutation$data = {
  readonly vipSettingAdd: {
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
    readonly vipProfile: {
      readonly settings: ReadonlyArray<{
        readonly " $fragmentSpreads": FragmentRefs<"SettingPanel_group">;
      }> | null | undefined;
    } | null | undefined;
  };
};
export type SettingPanelAddMutation = {
  response: SettingPanelAddMutation$data;
  variables: SettingPanelAddMutation$variables;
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
      "name": "field",
      "storageKey": null
    },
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
    "name": "SettingPanelAddMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "VipProfilePayload",
        "kind": "LinkedField",
        "name": "vipSettingAdd",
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
    "name": "SettingPanelAddMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "VipProfilePayload",
        "kind": "LinkedField",
        "name": "vipSettingAdd",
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
    "cacheID": "b742d7daaa660631642878d8ce777b40",
    "id": null,
    "metadata": {},
    "name": "SettingPanelAddMutation",
    "operationKind": "mutation",
    "text": "mutation SettingPanelAddMutation(\n  $input: VipSettingAddInput!\n) {\n  vipSettingAdd(input: $input) {\n    vipProfile {\n      settings {\n        ...SettingPanel_group\n      }\n      id\n    }\n    userErrors {\n      field\n      message\n    }\n  }\n}\n\nfragment SettingPanel_group on VipSettingGroup {\n  type\n  withheldCount\n  entries {\n    id\n    value\n  }\n}\n"
  }
};
})();

(node as any).hash = "6526c7435a5b3d970bbf0dd793046b1f";

export default node;
