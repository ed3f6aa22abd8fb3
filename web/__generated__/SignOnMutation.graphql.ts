/**
 * @generated SignedSource<<cbdcad1bb1afff068f474d97d9068ae0>>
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
export type SignOnMutation$variables = {
  input: SignInProviderInput;
};
export type SignOnMutation$data = {
  readonly signOnStart: {
    readonly redirectUrl: string | null | undefined;
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type SignOnMutation = {
  response: SignOnMutation$data;
  variables: SignOnMutation$variables;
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
    "name": "signOnStart",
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
    "name": "SignOnMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "SignOnMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "629a63e6a6f423a234b62c3cea1a86ef",
    "id": null,
    "metadata": {},
    "name": "SignOnMutation",
    "operationKind": "mutation",
    "text": "mutation SignOnMutation(\n  $input: SignInProviderInput!\n) {\n  signOnStart(input: $input) {\n    redirectUrl\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "75333fc99eafac16e57f8246235b9f73";

export default node;
