/**
 * @generated SignedSource<<4a3bf169aea03b1e7c2ccb9a630910be>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type RegistrationRequestCreateInput = {
  captchaToken: string;
  email: string;
};
export type RequestAccountScreenMutation$variables = {
  input: RegistrationRequestCreateInput;
};
export type RequestAccountScreenMutation$data = {
  readonly registrationRequestCreate: {
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type RequestAccountScreenMutation = {
  response: RequestAccountScreenMutation$data;
  variables: RequestAccountScreenMutation$variables;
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
    "name": "registrationRequestCreate",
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
    "name": "RequestAccountScreenMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "RequestAccountScreenMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "f3c0668bae24d1eaa92b4cf456ccd6f1",
    "id": null,
    "metadata": {},
    "name": "RequestAccountScreenMutation",
    "operationKind": "mutation",
    "text": "mutation RequestAccountScreenMutation(\n  $input: RegistrationRequestCreateInput!\n) {\n  registrationRequestCreate(input: $input) {\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "c7d97193acc1c179247b7736e1de1bb6";

export default node;
