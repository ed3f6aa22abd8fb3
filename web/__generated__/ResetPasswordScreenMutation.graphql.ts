/**
 * @generated SignedSource<<d2ce8bbefd8fc90a928e1f6015b54529>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type PasswordResetInput = {
  code: string;
  expires: string;
  password: string;
  signature: string;
};
export type ResetPasswordScreenMutation$variables = {
  input: PasswordResetInput;
};
export type ResetPasswordScreenMutation$data = {
  readonly passwordReset: {
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type ResetPasswordScreenMutation = {
  response: ResetPasswordScreenMutation$data;
  variables: ResetPasswordScreenMutation$variables;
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
    "concreteType": "EmptyPayload",
    "kind": "LinkedField",
    "name": "passwordReset",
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
    "name": "ResetPasswordScreenMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "ResetPasswordScreenMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "910782f8176913054087dbf4c10466ce",
    "id": null,
    "metadata": {},
    "name": "ResetPasswordScreenMutation",
    "operationKind": "mutation",
    "text": "mutation ResetPasswordScreenMutation(\n  $input: PasswordResetInput!\n) {\n  passwordReset(input: $input) {\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "0b276b9b77d3b371fd00c83894d46c7a";

export default node;
