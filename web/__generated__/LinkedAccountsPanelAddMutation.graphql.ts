/**
 * @generated SignedSource<<977c79e3f9fa10807ec0ff792786eaab>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type SignInProviderKey = "AZURE" | "GOOGLE" | "OKTA";
export type SignInProviderInput = {
  provider: SignInProviderKey;
};
export type LinkedAccountsPanelAddMutation$variables = {
  input: SignInProviderInput;
};
export type LinkedAccountsPanelAddMutation$data = {
  readonly linkedAccountAdd: {
    readonly redirectUrl: string | null | undefined;
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type LinkedAccountsPanelAddMutation = {
  response: LinkedAccountsPanelAddMutation$data;
  variables: LinkedAccountsPanelAddMutation$variables;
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
    "alias": null,
    "args": [
      {
        "kind": "Variable",
        "name": "input",
        "variableName": "input"
      }
    ],
    "concreteType": "SignOnStartPayload",
    "kind": "LinkedField",
    "name": "linkedAccountAdd",
    "plural": false,
    "selections": [
      {
        "alias": null,
        "args": null,
        "kind": "ScalarField",
        "name": "redirectUrl",
        "storageKey": null
      },
      {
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
      }
    ],
    "storageKey": null
  }
];
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "LinkedAccountsPanelAddMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "LinkedAccountsPanelAddMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "f96e7886f79cabf5f1c77bb12865f656",
    "id": null,
    "metadata": {},
    "name": "LinkedAccountsPanelAddMutation",
    "operationKind": "mutation",
    "text": "mutation LinkedAccountsPanelAddMutation(\n  $input: SignInProviderInput!\n) {\n  linkedAccountAdd(input: $input) {\n    redirectUrl\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "88d87f2d3d4f9abd7cb8539eec5a4961";

export default node;
