/**
 * @generated SignedSource<<71eb8702e1fa88091bdd069aef291dcb>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type RegisterScreenQuery$variables = {
  email: string;
  token: string;
};
export type RegisterScreenQuery$data = {
  readonly isRegistrationLinkValid: boolean | null | undefined;
};
export type RegisterScreenQuery = {
  response: RegisterScreenQuery$data;
  variables: RegisterScreenQuery$variables;
};

const node: ConcreteRequest = (function(){
var v0 = {
  "defaultValue": null,
  "kind": "LocalArgument",
  "name": "email"
},
v1 = {
  "defaultValue": null,
  "kind": "LocalArgument",
  "name": "token"
},
v2 = [
  {
    "alias": null,
    "args": [
      {
        "kind": "Variable",
        "name": "email",
        "variableName": "email"
      },
      {
        "kind": "Variable",
        "name": "token",
        "variableName": "token"
      }
    ],
    "kind": "ScalarField",
    "name": "isRegistrationLinkValid",
    "storageKey": null
  }
];
return {
  "fragment": {
    "argumentDefinitions": [
      (v0/*:: as any*/),
      (v1/*:: as any*/)
    ],
    "kind": "Fragment",
    "metadata": null,
    "name": "RegisterScreenQuery",
    "selections": (v2/*:: as any*/),
    "type": "Query",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": [
      (v1/*:: as any*/),
      (v0/*:: as any*/)
    ],
    "kind": "Operation",
    "name": "RegisterScreenQuery",
    "selections": (v2/*:: as any*/)
  },
  "params": {
    "cacheID": "e20a7c0bfe1bf170147a00b20ec10732",
    "id": null,
    "metadata": {},
    "name": "RegisterScreenQuery",
    "operationKind": "query",
    "text": "query RegisterScreenQuery(\n  $token: String!\n  $email: String!\n) {\n  isRegistrationLinkValid(token: $token, email: $email)\n}\n"
  }
};
})();

(node as any).hash = "ad856c132d8e8730dbffb6a1bcf6da80";

export default node;
