/**
 * @generated SignedSource<<557df1831b12836256694bd675e32319>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type ScanScopeKind = "INFRASTRUCTURE" | "WEB_APPLICATION";
export type ScanScopesSwitchInput = {
  assetIds: ReadonlyArray<string>;
  isEnabled: boolean;
  kind: ScanScopeKind;
};
export type useScopeSwitchMutation$variables = {
  input: ScanScopesSwitchInput;
};
export type useScopeSwitchMutation$data = {
  readonly scanScopesSwitch: {
    readonly scopes: ReadonlyArray<{
      readonly isEnabled: boolean;
    }>;
    readonly userErrors: ReadonlyArray<{
      readonly code: string;
      readonly message: string;
    }>;
  };
};
export type useScopeSwitchMutation = {
  response: useScopeSwitchMutation$data;
  variables: useScopeSwitchMutation$variables;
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
  "kind": "ScalarField",
  "name": "isEnabled",
  "storageKey": null
},
v3 = {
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
      "name": "code",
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
};
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "useScopeSwitchMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "ScanScopesPayload",
        "kind": "LinkedField",
        "name": "scanScopesSwitch",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "ScanScope",
            "kind": "LinkedField",
            "name": "scopes",
            "plural": true,
            "selections": [
              (v2/*:: as any*/)
            ],
            "storageKey": null
          },
          (v3/*:: as any*/)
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
    "name": "useScopeSwitchMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "ScanScopesPayload",
        "kind": "LinkedField",
        "name": "scanScopesSwitch",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "ScanScope",
            "kind": "LinkedField",
            "name": "scopes",
            "plural": true,
            "selections": [
              (v2/*:: as any*/),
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
          (v3/*:: as any*/)
        ],
        "storageKey": null
      }
    ]
  },
  "params": {
    "cacheID": "5d699560689b062db5ede281bf015c87",
    "id": null,
    "metadata": {},
    "name": "useScopeSwitchMutation",
    "operationKind": "mutation",
    "text": "mutation useScopeSwitchMutation(\n  $input: ScanScopesSwitchInput!\n) {\n  scanScopesSwitch(input: $input) {\n    scopes {\n      isEnabled\n      id\n    }\n    userErrors {\n      code\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "95c8da3b56c2416f322d9b3f6a5e3fd2";

export default node;
