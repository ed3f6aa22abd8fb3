/**
 * @generated SignedSource<<8553615ce21586227f44fd95dfa67e0d>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type ScopeDomainSendLinkInput = {
  email: string;
  id: string;
};
export type EmailProofMutation$variables = {
  input: ScopeDomainSendLinkInput;
};
export type EmailProofMutation$data = {
  readonly scopeDomainSendLink: {
    readonly expiresAt: string | null | undefined;
    readonly isHeld: boolean | null | undefined;
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type EmailProofMutation = {
  response: EmailProofMutation$data;
  variables: EmailProofMutation$variables;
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
    "concreteType": "ScopeDomainSendLinkPayload",
    "kind": "LinkedField",
    "name": "scopeDomainSendLink",
    "plural": false,
    "selections": [
      {
        "alias": null,
        "args": null,
        "kind": "ScalarField",
        "name": "expiresAt",
        "storageKey": null
      },
      {
        "alias": null,
        "args": null,
        "kind": "ScalarField",
        "name": "isHeld",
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
    "name": "EmailProofMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "EmailProofMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "529362fd9d4bfb7a73cfeb793abb004f",
    "id": null,
    "metadata": {},
    "name": "EmailProofMutation",
    "operationKind": "mutation",
    "text": "mutation EmailProofMutation(\n  $input: ScopeDomainSendLinkInput!\n) {\n  scopeDomainSendLink(input: $input) {\n    expiresAt\n    isHeld\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "cf0fc9b10eb3f86a2090016566c6e953";

export default node;
