/**
 * @generated SignedSource<<d293fe2f83440eedeedc40c6fa535505>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type CredentialRenameInput = {
  id: string;
  name: string;
};
export type TokensScreenRenameMutation$variables = {
  input: CredentialRenameInput;
};
export type TokensScreenRenameMutation$data = {
  readonly apiTokenRename: {
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type TokensScreenRenameMutation = {
  response: TokensScreenRenameMutation$data;
  variables: TokensScreenRenameMutation$variables;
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
    "concreteType": "ApiTokenPayload",
    "kind": "LinkedField",
    "name": "apiTokenRename",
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
    "name": "TokensScreenRenameMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "TokensScreenRenameMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "c52b8e75eb698114601b5af2bcd4b13d",
    "id": null,
    "metadata": {},
    "name": "TokensScreenRenameMutation",
    "operationKind": "mutation",
    "text": "mutation TokensScreenRenameMutation(\n  $input: CredentialRenameInput!\n) {\n  apiTokenRename(input: $input) {\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "510b6533562b45c3d02dfb7edc3af208";

export default node;
