/**
 * @generated SignedSource<<6d14e5a3c57a41b3f8bde511d7383637>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type SignInProviderKey = "AZURE" | "GOOGLE" | "OKTA";
export type SignInProviderUpdateInput = {
  clientId: string;
  clientSecret?: string | null | undefined;
  isEnabled: boolean;
  issuer: string;
  label?: string | null | undefined;
  provider: SignInProviderKey;
};
export type ProvidersScreenMutation$variables = {
  input: SignInProviderUpdateInput;
};
export type ProvidersScreenMutation$data = {
  readonly signInProviderUpdate: {
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type ProvidersScreenMutation = {
  response: ProvidersScreenMutation$data;
  variables: ProvidersScreenMutation$variables;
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
    "concreteType": "SignInProviderUpdatePayload",
    "kind": "LinkedField",
    "name": "signInProviderUpdate",
    "plural": false,
    "selections": [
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
    "name": "ProvidersScreenMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "ProvidersScreenMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "f2d37ec9d318268d8081b6308d9f1fee",
    "id": null,
    "metadata": {},
    "name": "ProvidersScreenMutation",
    "operationKind": "mutation",
    "text": "mutation ProvidersScreenMutation(\n  $input: SignInProviderUpdateInput!\n) {\n  signInProviderUpdate(input: $input) {\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "ad48318d02e9d4a588f5802e059fe264";

export default node;
