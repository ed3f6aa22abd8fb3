/**
 * @generated SignedSource<<0ec8574007c6ec7f9ad50c82b7ac1f92>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type ScopeRangeAuthoriseInput = {
  id: string;
  note: string;
};
export type AuthorisationDialogRecordMutation$variables = {
  input: ScopeRangeAuthoriseInput;
};
export type AuthorisationDialogRecordMutation$data = {
  readonly scopeRangeAuthorise: {
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type AuthorisationDialogRecordMutation = {
  response: AuthorisationDialogRecordMutation$data;
  variables: AuthorisationDialogRecordMutation$variables;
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
    "concreteType": "ScopeRangePayload",
    "kind": "LinkedField",
    "name": "scopeRangeAuthorise",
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
    "name": "AuthorisationDialogRecordMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "AuthorisationDialogRecordMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "0004ba04e6bd5f36c22dba933474e33b",
    "id": null,
    "metadata": {},
    "name": "AuthorisationDialogRecordMutation",
    "operationKind": "mutation",
    "text": "mutation AuthorisationDialogRecordMutation(\n  $input: ScopeRangeAuthoriseInput!\n) {\n  scopeRangeAuthorise(input: $input) {\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "d7e1a21cee2c713b33f4bfab82c86d32";

export default node;
