/**
 * @generated SignedSource<<ff0b72edd3c517cac699df0c04bc247f>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type PasswordConfirmInput = {
  password: string;
};
export type confirmingMutation$variables = {
  input: PasswordConfirmInput;
};
export type confirmingMutation$data = {
  readonly passwordConfirm: {
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type confirmingMutation = {
  response: confirmingMutation$data;
  variables: confirmingMutation$variables;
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
    "name": "passwordConfirm",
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
    "name": "confirmingMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "confirmingMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "c4a550daeef0a4a0b92ab679be1039b8",
    "id": null,
    "metadata": {},
    "name": "confirmingMutation",
    "operationKind": "mutation",
    "text": "mutation confirmingMutation(\n  $input: PasswordConfirmInput!\n) {\n  passwordConfirm(input: $input) {\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "fa11cff00b8257b49f09c7fa01215d3d";

export default node;
