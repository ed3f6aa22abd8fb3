/**
 * @generated SignedSource<<64fb7263c472fdc1ad670691df5629f4>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type DnsProof_domain$data = {
  readonly dnsRecord: {
    readonly name: string;
    readonly value: string;
  };
  readonly id: string;
  readonly unicode: string;
  readonly " $fragmentType": "DnsProof_domain";
};
export type DnsProof_domain$key = {
  readonly " $data"?: DnsProof_domain$data;
  readonly " $fragmentSpreads": FragmentRefs<"DnsProof_domain">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "DnsProof_domain",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "id",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "unicode",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "VerificationRecord",
      "kind": "LinkedField",
      "name": "dnsRecord",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "name",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "value",
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "ScopeDomain",
  "abstractKey": null
};

(node as any).hash = "fca8281fac38e431c66b2827fcdc31eb";

export default node;
