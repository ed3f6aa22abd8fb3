/**
 * @generated SignedSource<<cf578452f430b4f22a2fc323928f2dbe>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type AuthorisationDialogWithdrawMutation$variables = {
  id: string;
};
export type AuthorisationDialogWithdrawMutation$data = {
  readonly scopeRangeWithdrawAuthorisation: {
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type AuthorisationDialogWithdrawMutation = {
  response: AuthorisationDialogWithdrawMutation$data;
  variables: AuthorisationDialogWithdrawMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "id"
  }
],
v1 = [
  {
    "alias": null,
    "args": [
      {
        "fields": [
          {
            "kind": "Variable",
            "name": "id",
            "variableName": "id"
          }
        ],
        "kind": "ObjectValue",
        "name": "input"
      }
    ],
    "concreteType": "ScopeRangePayload",
    "kind": "LinkedField",
    "name": "scopeRangeWithdrawAuthorisation",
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
    "name": "AuthorisationDialogWithdrawMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "AuthorisationDialogWithdrawMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "1e019bd5fcc7aa6be922b23bddeb9b32",
    "id": null,
    "metadata": {},
    "name": "AuthorisationDialogWithdrawMutation",
    "operationKind": "mutation",
    "text": "mutation AuthorisationDialogWithdrawMutation(\n  $id: ID!\n) {\n  scopeRangeWithdrawAuthorisation(input: {id: $id}) {\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "2041bef9bdf30c3c9b4185b0912e13b7";

export default node;
