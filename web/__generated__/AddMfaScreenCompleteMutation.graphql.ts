/**
 * @generated SignedSource<<4eb4469b19cd79e45bc97d5c7e9703eb>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type MfaSetupCompleteInput = {
  code: string;
};
export type AddMfaScreenCompleteMutation$variables = {
  input: MfaSetupCompleteInput;
};
export type AddMfaScreenCompleteMutation$data = {
  readonly mfaSetupComplete: {
    readonly recoveryCodes: ReadonlyArray<string>;
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type AddMfaScreenCompleteMutation = {
  response: AddMfaScreenCompleteMutation$data;
  variables: AddMfaScreenCompleteMutation$variables;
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
    "concreteType": "RecoveryCodesPayload",
    "kind": "LinkedField",
    "name": "mfaSetupComplete",
    "plural": false,
    "selections": [
      {
        "alias": null,
        "args": null,
        "kind": "ScalarField",
        "name": "recoveryCodes",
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
    "name": "AddMfaScreenCompleteMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "AddMfaScreenCompleteMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "ec12da5e57bb3b496ae2ccfe8491a397",
    "id": null,
    "metadata": {},
    "name": "AddMfaScreenCompleteMutation",
    "operationKind": "mutation",
    "text": "mutation AddMfaScreenCompleteMutation(\n  $input: MfaSetupCompleteInput!\n) {\n  mfaSetupComplete(input: $input) {\n    recoveryCodes\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "860cd57627f3e702e6d14c2b411473a4";

export default node;
