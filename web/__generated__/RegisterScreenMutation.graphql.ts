/**
 * @generated SignedSource<<30de5a0e2631cba10470c1bd7884974e>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type RegistrationCompleteInput = {
  companyName: string;
  firstName: string;
  lastName: string;
  password: string;
  telephone?: string | null | undefined;
  token: string;
};
export type RegisterScreenMutation$variables = {
  input: RegistrationCompleteInput;
};
export type RegisterScreenMutation$data = {
  readonly registrationComplete: {
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type RegisterScreenMutation = {
  response: RegisterScreenMutation$data;
  variables: RegisterScreenMutation$variables;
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
    "name": "registrationComplete",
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
    "name": "RegisterScreenMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "RegisterScreenMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "58b105b85553f3ef23143d088b4defec",
    "id": null,
    "metadata": {},
    "name": "RegisterScreenMutation",
    "operationKind": "mutation",
    "text": "mutation RegisterScreenMutation(\n  $input: RegistrationCompleteInput!\n) {\n  registrationComplete(input: $input) {\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "0e75e24538f30ef182cc273f9aefb9dc";

export default node;
